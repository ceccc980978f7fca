// Linked into the wasm command line, where `Module`, `FS` and `fs` are Emscripten's. It reads and
// writes whatever it opens at a position, which a pipe or a terminal refuses.
Module.preRun = () => {
  const open = FS.open;
  FS.open = (...given) => {
    const stream = open(...given);
    stream.seekable = fs.fstatSync(stream.nfd).isFile();
    return stream;
  };
};
