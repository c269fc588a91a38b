/** OpenCL for the JVM. The module has the name that JOCL's jar gets, so that "requires jocl" needs no change. */
module jocl {
    exports io.gojocl;
    exports io.gojocl.compute;
    exports org.jocl;
}
