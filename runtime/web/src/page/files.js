// Lists the game's files for download, and opens those that the player brings.

/** That of a recorded play, which is the largest. */
const LARGEST_FILE = 32 << 20;
const KEPT_FILE = "kept.json";

/** @param {Game} game */
function listFiles(game) {
  const rows = [game.files, game.sharedFiles].flatMap((shelf) =>
    shelf.names().map((name) => {
      const download = Object.assign(make("button", "Download"), { ariaLabel: `Download ${name}` });
      download.onclick = () => {
        const href = URL.createObjectURL(new Blob([shelf.read(name) ?? ""], { type: "application/octet-stream" }));
        Object.assign(make("a"), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      };
      const remove = Object.assign(make("button", "Delete"), { ariaLabel: `Delete ${name}` });
      remove.onclick = () => {
        if (confirm(`Delete ${name}?`)) shelf.remove(name);
        listFiles(game);
      };
      return make("li", make("code", name), download, remove);
    }),
  );
  find("file-list", HTMLElement).replaceChildren(...(rows.length > 0 ? rows : [make("li", "There are none yet.")]));
}

/**
 * Throws the reason to refuse the file.
 * @param {Game} game
 * @param {File} file
 */
async function openFile(game, file) {
  // A browser numbers a second download, as in `kept (1).json`.
  const name = file.name.replace(/ ?\(\d+\)(?=\.\w+$)/, "");
  if (file.size > LARGEST_FILE) throw "it is too big to be one of this game's files";
  const bytes = new Uint8Array(await file.arrayBuffer());
  await game.started;
  switch (game.act((player) => player.classify(name, bytes))) {
    case "state":
      return game.act((player) => player.openState(name, bytes));
    case "replay":
      return confirm(`End this play, and show ${name}?`) && game.start(await file.text());
    case "kept":
      return store(game, game.files, KEPT_FILE, bytes, "");
    case "tape":
      return store(game, game.files, name, bytes, `. LOAD "${name.replace(/\.\w+$/, "").toUpperCase()}" finds it.`);
    case "data":
      return store(game, game.files, name, bytes, "");
    case "rom":
      if (!store(game, game.sharedFiles, ROM_FILE, bytes, ", for the next time that this page opens")) return;
      if (confirm("Start the game again now, with this ROM?")) await game.start();
  }
}

/**
 * @param {Game} game
 * @param {Shelf} shelf
 * @param {string} name
 * @param {Bytes} bytes
 * @param {string} advice Ends the notice.
 * @returns {boolean} Whether the player has let it replace any file of that name.
 */
function store(game, shelf, name, bytes, advice) {
  // Names that differ only in letter case are the same file to LOAD.
  const old = shelf.names().find((own) => own.toLowerCase() === name.toLowerCase());
  if (old && !confirm(`Replace ${old}, which this browser has stored?`)) return false;
  game.act((player) => player.leave());
  const failure = shelf.write(old ?? name, bytes);
  game.tell(failure ? `${name}: ${failure}` : `${name} is stored${advice}`);
  return true;
}

/** @param {Game} game */
function acceptFiles(game) {
  /** @param {File[]} files */
  const openAll = async (files) => {
    for (const file of files) {
      await openFile(game, file).catch((error) => game.tell(`${file.name}: ${error}`));
    }
  };
  const input = find("file-input", HTMLInputElement);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    find("files-dialog", HTMLDialogElement).close();
    void openAll(files);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openAll([...(event.dataTransfer?.files ?? [])]);
  });
}

