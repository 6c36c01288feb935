// Bundles the extension and its pages in target/extension, and packs that folder as target/greedy.vsix.
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build, type Metafile } from "esbuild";
import manifest from "./package.json" with { type: "json" };

const staged = "target/extension";
const icons = ["greedy", "algebra", "show", "proved", "holds", "holds-below", "fails", "undecided"];

/** The licence of each library that a bundle has a part of. */
async function noticesOf(bundle: Metafile): Promise<string> {
  const libraries = new Set(
    Object.keys(bundle.inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const notices = [...libraries].sort().map(async (library) => {
    const licence = (await readdir(library)).find((name) => /^licen[cs]e/i.test(name));
    if (licence === undefined) {
      throw new Error(`${library} has no licence file.`);
    }
    return `${library.replace(/.*node_modules\//, "")}\n\n${await readFile(`${library}/${licence}`, "utf8")}`;
  });
  return (await Promise.all(notices)).join(`\n${"-".repeat(80)}\n`);
}

await rm(staged, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: `${staged}/${manifest.main}`,
  bundle: true,
  platform: "node",
  target: "node22",
  external: ["vscode"],
  metafile: true,
});
await build({
  entryPoints: ["src/pages/table.ts", "src/pages/result.ts", "src/pages/style.css"],
  outdir: `${staged}/pages`,
  bundle: true,
});
await writeFile(`${staged}/NOTICE.txt`, await noticesOf(metafile));
await writeFile(
  `${staged}/package.json`,
  JSON.stringify({ ...manifest, files: ["**"], scripts: {}, dependencies: {}, devDependencies: {} }),
);
for (const name of ["README.md", "language"]) {
  await cp(name, `${staged}/${name}`, { recursive: true });
}
for (const name of icons) {
  await cp(`../org.greedy.dsl.ui/src/main/resources/icons/${name}.svg`, `${staged}/icons/${name}.svg`);
}
await createVSIX({
  cwd: resolve(staged),
  packagePath: resolve("target/greedy.vsix"),
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
