package io.gojocl.internal;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Libraries whose content is known only at run time. They are extracted together and loaded in order. */
public final class LibrarySet {
    private final String name;
    private final List<NativeFile> files = new ArrayList<>();
    private final StringBuilder contentHashes = new StringBuilder();

    /** The name is that of the folder which holds the set's versions. */
    public LibrarySet(String name) {
        this.name = name;
    }

    /** Adds a resource, to be extracted to the relative path. */
    public void addResource(String path, String resource) throws IOException {
        add(path, NativeFile.readResource(resource));
    }

    void add(String path, byte[] content) {
        files.add(new NativeFile(path, content));
        contentHashes.append(UUID.nameUUIDFromBytes(content));
    }

    /** Throws an UnsatisfiedLinkError with the reason and the fix if a library cannot be loaded. */
    public void load() {
        UUID contentHash = UUID.nameUUIDFromBytes(contentHashes.toString().getBytes(StandardCharsets.UTF_8));
        new Extraction(name, contentHash.toString()) {
            @Override
            void loadFrom(File folder) throws IOException {
                for (NativeFile file : files) {
                    file.loadFrom(folder);
                }
            }
        }.load();
    }
}
