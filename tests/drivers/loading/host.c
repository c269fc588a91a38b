// A library with no OpenCL in it, which drivers depend on.
int host_function(void) { return 1; }
