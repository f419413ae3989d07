/** The start page's lists of tables, kept up to date while it is open. */
import { useAccountName } from "../account/login.js";
import { call, listTables } from "../api.js";
import { useEffect, useState } from "../preact.js";

/** @import { SavedGame } from "../types.js" */

const REFRESH_MS = 15_000;
const OCCASIONS = ["focus", "ringtable-games"];

export function useLists() {
  const account = useAccountName();
  const [round, setRound] = useState(0);
  const [lists, setLists] = useState(/** @type {{mine?: SavedGame[], lobby?: SavedGame[], failure?: unknown}} */ ({}));
  const refresh = () => setRound((count) => count + 1);

  useEffect(() => {
    let wanted = true;
    let timer = 0;
    readLists()
      .catch((failure) => ({ ...lists, failure }))
      .then((read) => {
        if (!wanted) return;
        setLists(read);
        timer = setTimeout(refresh, REFRESH_MS);
      });
    for (const type of OCCASIONS) addEventListener(type, refresh);
    return () => {
      wanted = false;
      clearTimeout(timer);
      for (const type of OCCASIONS) removeEventListener(type, refresh);
    };
  }, [account, round]);

  return { ...lists, refresh };
}

async function readLists() {
  /** @type {[SavedGame[], SavedGame[]]} */
  const [mine, open] = await Promise.all([listTables(), call("GET", "lobby")]);
  return { mine, lobby: open.filter(({ id }) => !mine.some((own) => own.id === id)) };
}
