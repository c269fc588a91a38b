package io.gojocl.tests.host;

import io.gojocl.internal.Control;
import io.gojocl.internal.NativeLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Set;
import java.util.TreeSet;

/** Loads the native but no driver, and prints the file it came from. Each argument is a folder to try in turn. */
public final class LoadNative {
    private LoadNative() {
    }

    public static void main(String[] folders) throws IOException {
        for (String folder : folders) {
            System.setProperty("gojocl.native.dir", folder);
            try {
                NativeLibrary.bind(Control.class);
            } catch (UnsatisfiedLinkError e) {
                System.err.println(e);
            }
        }
        NativeLibrary.bind(Control.class);
        goLibraries().forEach(System.out::println);
    }

    /** Returns the file of each Go runtime in this process. */
    static Set<String> goLibraries() throws IOException {
        Set<String> files = new TreeSet<>();
        for (String mapping : Files.readAllLines(Paths.get("/proc/self/maps"))) {
            if (mapping.matches(".*libgojocl-\\d.*")) {
                files.add(mapping.substring(mapping.indexOf('/')).replace(" (deleted)", ""));
            }
        }
        return files;
    }
}
