package io.gojocl.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;

/** Loads libraries from the first folder where that works. Each set of them lies in PRIVATE/NAME/HASH. */
abstract class Extraction {
    /** A folder used more recently may belong to a JVM that is about to load from it. */
    private static final long UNUSED_MILLIS = 10 * 60 * 1000;

    private final String name;
    private final String contentHash;

    Extraction(String name, String contentHash) {
        this.name = name;
        this.contentHash = contentHash;
    }

    /** Extracts what is missing from the folder, and loads it. */
    abstract void loadFrom(File folder) throws IOException;

    /** Throws an UnsatisfiedLinkError with each folder's reason if none works. */
    final void load() {
        StringBuilder reasons = new StringBuilder();
        for (File parent : parents()) {
            try {
                loadFrom(prepare(new File(PrivateFolder.in(parent), name)));
                return;
            } catch (IOException | InvalidPathException | UnsatisfiedLinkError e) {
                reasons.append("\n  ").append(parent).append(": ").append(e);
            }
        }
        throw new UnsatisfiedLinkError("Cannot load the native library " + name + " from any of these folders:"
                + reasons + "\nIf they are read-only, full or mounted noexec, name one that is not"
                + " with -Dgojocl.native.dir=FOLDER or GOJOCL_NATIVE_DIR.");
    }

    private static File[] parents() {
        String chosen = Settings.get("native.dir");
        if (chosen != null) {
            return new File[] {new File(chosen).getAbsoluteFile()};
        }
        File cache = Platform.userCache();
        File temp = new File(System.getProperty("java.io.tmpdir")).getAbsoluteFile();
        return cache.isAbsolute() ? new File[] {cache, temp} : new File[] {temp};
    }

    /** Marks this version's folder as used. The arrival of a new version is the time to remove old ones. */
    private File prepare(File versions) throws IOException {
        File folder = new File(versions, contentHash);
        long now = System.currentTimeMillis();
        if (!folder.setLastModified(now) && !folder.isDirectory()) {
            Files.createDirectories(folder.toPath());
            for (File version : children(versions)) {
                if (!version.equals(folder) && now - version.lastModified() > UNUSED_MILLIS) {
                    delete(version);
                }
            }
        }
        return folder;
    }

    /** Leaves what cannot be deleted, such as a library that is in use on Windows, for the next time. */
    private static void delete(File file) {
        if (!file.delete()) {
            for (File child : children(file)) {
                delete(child);
            }
            file.delete();
        }
    }

    private static File[] children(File folder) {
        File[] children = folder.listFiles();
        return children == null ? new File[0] : children;
    }
}
