/** Script time in the GM's and the player's tab together, which other work on the machine disturbs least. */
export async function scriptTimer(clients) {
  const sessions = await Promise.all(clients.map(({ page }) => page.context().newCDPSession(page)));
  await Promise.all(
    sessions.map((session) => session.send("Performance.enable", { timeDomain: "threadTicks" })),
  );
  return async () => {
    const all = await Promise.all(sessions.map((session) => session.send("Performance.getMetrics")));
    const seconds = all.map(({ metrics }) => metrics.find(({ name }) => name === "ScriptDuration").value);
    return 1000 * (seconds[0] + seconds[1]);
  };
}
