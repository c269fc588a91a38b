package io.gojocl.compute;

/** The kinds of kernel argument. They are bits, so that what a parameter accepts is one int. */
final class Kind {
    static final int BUFFER = 1;
    static final int RAW_MEMORY = 1 << 1;
    static final int SHARED_MEMORY = 1 << 2;
    static final int LOCAL_MEMORY = 1 << 3;
    static final int SAMPLER = 1 << 4;
    static final int QUEUE = 1 << 5;
    static final int BYTE = 1 << 6;
    static final int SHORT = 1 << 7;
    static final int INT = 1 << 8;
    static final int LONG = 1 << 9;
    static final int FLOAT = 1 << 10;
    static final int DOUBLE = 1 << 11;
    static final int ARRAY = 1 << 12;

    static final int POINTERS = BUFFER | RAW_MEMORY | SHARED_MEMORY;
    static final int VALUES = BYTE | SHORT | INT | LONG | FLOAT | DOUBLE | ARRAY;
    static final int ANY = -1;

    private Kind() {
    }
}
