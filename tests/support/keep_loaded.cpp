// Preloaded into the sanitized tests. Mesa keeps memory in its globals for good, so once SDL has unloaded it,
// LeakSanitizer would report that memory, and could no longer tell from which library it came.
extern "C" int dlclose(void* /*library*/) { return 0; }
