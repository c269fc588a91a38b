package io.gojocl.internal;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32;

/** A library that must be on disk to be loaded. It knows enough to check a copy without opening the jar. */
final class NativeFile {
    private static final int BUFFER_SIZE = 8192;
    /** Extracted files get this time, 2020-01-01. Any later write changes it, so a start need not read them. */
    private static final long UNTOUCHED = 1_577_836_800_000L;
    private static final int MOST_COPIES = 1000;

    private final String path;
    private final String resource;
    private final byte[] content;
    private final int size;
    private final long crc;

    /** The path is relative to the folder that the file is extracted to. */
    NativeFile(String path, String resource, int size, long crc) {
        this.path = path;
        this.resource = resource;
        this.content = null;
        this.size = size;
        this.crc = crc;
    }

    NativeFile(String path, byte[] content) {
        this.path = path;
        this.resource = null;
        this.content = content;
        this.size = content.length;
        this.crc = crcOf(content);
    }

    boolean isAvailable() {
        return content != null || NativeFile.class.getResource(resource) != null;
    }

    File extractTo(File folder) throws IOException {
        return extractAs(new File(folder, path));
    }

    /** Extracts and loads the library. A JVM lends a file to one class loader only, so others get numbered copies. */
    void loadFrom(File folder) throws IOException {
        File first = new File(folder, path);
        for (int copy = 0; copy < MOST_COPIES; copy++) {
            File file = copy == 0 ? first : new File(first.getParentFile(), copy + "-" + first.getName());
            if (loadUnlessTaken(extractAs(file))) {
                return;
            }
        }
        throw new IOException(MOST_COPIES + " class loaders hold " + path + " at once, so the host is leaking them");
    }

    /** Returns false if another class loader has the file. */
    static boolean loadUnlessTaken(File file) {
        try {
            System.load(file.getAbsolutePath());
            return true;
        } catch (UnsatisfiedLinkError e) {
            if (String.valueOf(e.getMessage()).contains("loaded in another classloader")) {
                return false;
            }
            throw e;
        }
    }

    private File extractAs(File file) throws IOException {
        if (isIntact(file)) {
            return file;
        }
        byte[] bytes = content != null ? content : readResource(resource);
        if (bytes.length != size || crcOf(bytes) != crc) {
            throw new IOException(resource + " is damaged, or is from another build of gojocl on the class path");
        }
        Path folder = Files.createDirectories(file.toPath().getParent());
        Path partial = Files.createTempFile(folder, "partial", null);
        try {
            Files.write(partial, bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            partial.toFile().setLastModified(UNTOUCHED);
            Files.move(partial, file.toPath(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Windows does not replace a file that a quicker JVM has extracted and loaded.
            if (!isIntact(file)) {
                throw e;
            }
        } finally {
            Files.deleteIfExists(partial);
        }
        return file;
    }

    private boolean isIntact(File file) {
        if (file.length() != size) {
            return false;
        }
        if (file.lastModified() == UNTOUCHED) {
            return true;
        }
        try {
            boolean intact = crcOf(Files.readAllBytes(file.toPath())) == crc;
            if (intact) {
                file.setLastModified(UNTOUCHED);
            }
            return intact;
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static long crcOf(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length);
        return crc.getValue();
    }

    /** Asks the class loader too, which sees other jars where this one is a named module. */
    static byte[] readResource(String name) throws IOException {
        InputStream own = NativeFile.class.getResourceAsStream(name);
        try (InputStream in = own != null ? own : ClassLoader.getSystemResourceAsStream(name.substring(1))) {
            if (in == null) {
                throw new IOException("no jar has the resource " + name);
            }
            return readAll(in);
        }
    }

    static byte[] readAll(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[BUFFER_SIZE];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            all.write(buffer, 0, count);
        }
        return all.toByteArray();
    }
}
