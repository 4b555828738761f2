/** The first paragraph, as text. Secrets are left out, and a link is its label. */
export function gistOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  const text = (body.querySelector("p") ?? body).textContent;
  return text.replaceAll(/(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g, "$1").trim();
}

export const searchable = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}|['‘’]/gu, "")
    .toLowerCase();
