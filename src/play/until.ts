type MessageOrUserHook = "updateChatMessage" | "deleteChatMessage" | "userConnected";

/** Resolves once `isOver`, which is asked now and again whenever one of the hooks fires. */
export async function until(isOver: () => boolean, hooks: readonly MessageOrUserHook[]): Promise<void> {
  if (isOver()) return;
  await new Promise<void>((resolve) => {
    const look = (): void => {
      if (!isOver()) return;
      for (const { hook, id } of listeners) Hooks.off(hook, id);
      resolve();
    };
    const listeners = hooks.map((hook) => ({ hook, id: Hooks.on(hook, look) }));
  });
}
