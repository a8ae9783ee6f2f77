// Node gives each test file a process. These are one file to it, so that they share one tarball.
import './package/command.js';
import './package/engine.js';
