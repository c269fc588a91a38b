package io.gojocl.tests.support;

import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the tools that tools/build/provision.go lists, and installs each on first use. */
public final class Tools {
    private static final Map<String, Path> FOLDERS = new ConcurrentHashMap<>();

    private Tools() {
    }

    public static Path folder(String tool) {
        return FOLDERS.computeIfAbsent(tool, name -> Paths.get(
                new Command(Project.path("build/builder"), "provision", name).limitSeconds(900).run().succeeded()
                        .out.trim()));
    }

    /** Returns a folder with bin/java, for JDK 8, 11, 17, 21 or 25. */
    public static Path jdk(int version) {
        return folder("jdk" + version);
    }

    /** Returns a folder that holds CL/cl.h of the release 2024.10.24. */
    public static Path headers2024() {
        return folder("headers-2024").resolve("include");
    }

    /** Returns a folder that holds CL/cl.h as Debian ships it. */
    public static Path debianHeaders() {
        return folder("headers-debian").resolve("usr/include");
    }
}
