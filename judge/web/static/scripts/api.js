import { byId } from "../shared/dom.js";

export const setup = JSON.parse(byId("setup").textContent);

const UNREACHABLE =
  "The site can't be reached. Your code is kept in this browser; try again when it is back.";
const SIGNED_OUT =
  "This page is signed out, and your code is kept in this browser. Open your link, or the address that the site printed, and then reload this page.";

// A GET without a body. It throws an Error whose message is for the learner.
export async function call(path, body) {
  const headers = { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value };
  const isJson = body && !(body instanceof FormData);
  if (isJson) headers["Content-Type"] = "application/json";
  const request = {
    method: body ? "POST" : "GET",
    headers,
    body: isJson ? JSON.stringify(body) : body,
  };
  const answer = await fetch(`${setup.api}/${path}`, request).catch(() => null);
  if (!answer) throw new Error(UNREACHABLE);
  if (answer.status === 401) throw new Error(SIGNED_OUT);
  const data = await answer.json().catch(() => null);
  if (answer.ok && data) return data;
  throw new Error(
    data?.error ?? (answer.status === 413 ? "That is larger than the site takes." : UNREACHABLE),
  );
}
