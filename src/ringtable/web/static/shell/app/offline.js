/** A link would drop an invitation's token from the address. */
document.querySelector("button")?.addEventListener("click", () => location.reload());
addEventListener("online", () => location.reload());
