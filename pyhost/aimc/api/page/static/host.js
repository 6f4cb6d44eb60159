// Requests to the host. The token stays in this tab, and travels only in a header.
const TIMEOUT_MS = 15000;

export class NeedsToken extends Error {}

export const hasToken = () => sessionStorage.getItem("token") !== null;
export const setToken = (token) => sessionStorage.setItem("token", token);

export async function ask(path, body) {
  const headers = hasToken() ? { Authorization: `Bearer ${sessionStorage.getItem("token")}` } : {};
  const request = body ? { method: "POST", body: JSON.stringify(body) } : { signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(path, { ...request, headers });
  if (response.status === 401) throw new NeedsToken("this host needs its token");
  return response.json();
}
