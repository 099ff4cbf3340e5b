// On loopback the pages have a path of their own, which is new at each start. This browser may know the latest.
const home = localStorage.getItem("home");
const { pathname, search, hash } = location;
if (
  home &&
  home !== "/" &&
  !pathname.startsWith(home) &&
  !new URLSearchParams(search).has("token")
) {
  location.replace(pathname.replace(/^\/([0-9a-f]{12}\/)?/, home) + search + hash);
}
