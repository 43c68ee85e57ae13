// Lists the game's files for download, and opens those that the player brings.

/** That of a recorded play, which is the largest. */
const LARGEST_FILE = 32 << 20;
const LARGEST_TAPE = 1 << 16;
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
 * Goes by the file's name, to which a browser may have added a number, as in `kept (1).json`.
 * @param {Game} game
 * @param {File} file
 */
async function openFile(game, file) {
  const name = file.name.replace(/ ?\(\d+\)(?=\.\w+$)/, "");
  const extension = name.split(".").at(-1)?.toLowerCase();
  const largest = ["state", "replay", "json"].includes(extension ?? "") ? LARGEST_FILE : LARGEST_TAPE;
  if (file.size > largest) return game.tell(`${name} is too big to be one of this game's files`);
  if (extension === "replay") return game.start(await file.text());
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (extension === "state") return game.act((player) => player.openState(name, bytes));

  const refusal = game.act((player) => player.refuseRom(bytes));
  if (refusal && extension === "rom") return game.tell(`${name}: ${refusal}`);
  const [shelf, storedName] = refusal ? [game.files, name] : [game.sharedFiles, ROM_FILE];
  // Names that differ only in letter case are the same file to LOAD.
  const old = shelf.names().find((own) => own.toLowerCase() === storedName.toLowerCase());
  if (old && !confirm(`Replace ${old}, which this browser has stored?`)) return;
  const isReadAtStart = !refusal || name === KEPT_FILE;
  if (isReadAtStart) game.act((player) => player.leave());
  const failure = shelf.write(old ?? storedName, bytes);
  if (isReadAtStart) await game.start();
  game.tell(failure ? `${name}: ${failure}` : `${name} is stored${isReadAtStart ? ", and the game has started again" : ""}`);
}

/** @param {Game} game */
function acceptFiles(game) {
  /** @param {File[]} files */
  const openAll = async (files) => {
    for (const file of files) {
      await openFile(game, file).catch((error) => game.tell(`Cannot read ${file.name}: ${error}`));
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

