// The two sides of the boundary with Rust. browser/player.rs and browser/host.rs describe each member.

type Bytes = Uint8Array<ArrayBuffer>;
type FileKind = "state" | "replay" | "kept" | "tape" | "rom" | "data";

interface Player {
  readonly paused: boolean;
  readonly muted: boolean;
  update(now: number): number | undefined;
  takeView(): Shown | undefined;
  press(code: string, name: string, shifted: boolean): boolean;
  release(code: string): void;
  pressPointer(x: number, y: number): void;
  releasePointer(): void;
  leave(): void;
  paste(text: string): void;
  notify(text: string): void;
  openState(name: string, bytes: Bytes): void;
  classify(name: string, bytes: Bytes): FileKind;
  samples(count: number, rate: number): Float32Array<ArrayBuffer>;
}

interface Shown {
  readonly width: number;
  readonly pixels: Bytes;
  readonly surround: string;
  readonly text: string;
  readonly notice: string | undefined;
  readonly caption: string | undefined;
  free(): void;
}

interface Host {
  play(player: Player): void;
  fail(cause: string): void;
  random(): number;
  rom(): Bytes | undefined;
  replay(): string | undefined;
  sound(): void;
  names(): string[];
  read(name: string): Bytes | undefined;
  write(name: string, bytes: Bytes): string | undefined;
  remove(name: string): void;
}

/** game.html makes this of wasm-bindgen's script. What it gives starts a fresh instance, and runs its `main`. */
declare function bind(host: Host): (source: { module_or_path: WebAssembly.Module }) => Promise<unknown>;
