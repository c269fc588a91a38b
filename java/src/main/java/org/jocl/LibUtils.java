package org.jocl;

import io.gojocl.internal.LibrarySet;
import io.gojocl.internal.Platform;
import java.io.IOException;

/** Names and loads the JNI libraries of projects that build on this API, such as JOCLBlast. */
public final class LibUtils {
    /** Pairs of a prefix of the platform's name and its spelling in library names. The first match counts. */
    private static final String[] OS_NAMES = {"linux", "linux", "windows", "windows", "macos", "apple", "sun", "sun"};
    private static final String[] ARCH_NAMES = {
        "x86_64", "x86_64", "aarch64", "arm64", "x86", "x86", "i386", "x86", "i686", "x86", "arm", "arm",
        "ppc64", "ppc_64", "ppc", "ppc", "powerpc", "ppc", "sparc", "sparc", "mips64", "mips64", "mips", "mips",
        "risc", "risc",
    };

    private LibUtils() {
    }

    /**
     * Loads a library from {@code java.library.path}, or else from the resource folder {@code /lib}. Resources are
     * extracted to a private folder named after their content, so an older build never runs in their place.
     *
     * @param libraryName the name, with no prefix or extension
     * @param dependentLibraryNames what the library needs when it is a resource; these are loaded first, in order,
     *     from a resource folder such as {@code /lib/linux/x86_64}
     * @throws UnsatisfiedLinkError if neither way works, with the reason for each
     */
    public static void loadLibrary(String libraryName, String... dependentLibraryNames) {
        try {
            System.loadLibrary(libraryName);
        } catch (UnsatisfiedLinkError notInstalled) {
            try {
                loadResources(libraryName, dependentLibraryNames);
            } catch (IOException | UnsatisfiedLinkError notBundled) {
                throw new UnsatisfiedLinkError("Cannot load " + createLibraryFileName(libraryName)
                        + ".\nFrom java.library.path: " + notInstalled.getMessage()
                        + "\nFrom the class path: " + notBundled.getMessage());
            }
        }
    }

    private static void loadResources(String libraryName, String[] dependencies) throws IOException {
        LibrarySet libraries = new LibrarySet(libraryName);
        for (String dependency : dependencies) {
            String path = os() + "/" + arch() + "/" + createLibraryFileName(dependency);
            // Libraries built for JOCL have this relative folder in their run path.
            libraries.addResource(libraryName + "_dependents/" + path, "/lib/" + path);
        }
        String file = createLibraryFileName(libraryName);
        libraries.addResource(file, "/lib/" + file);
        libraries.load();
    }

    /**
     * Returns a library's file name on this operating system.
     *
     * @param libraryName a name such as {@code blas}
     * @return {@code libblas.so}, {@code libblas.dylib} or {@code blas.dll}
     */
    public static String createLibraryFileName(String libraryName) {
        switch (os()) {
            case "windows":
                return libraryName + ".dll";
            case "apple":
                return "lib" + libraryName + ".dylib";
            default:
                return "lib" + libraryName + ".so";
        }
    }

    /**
     * Appends this operating system and processor to a name.
     *
     * @param baseName a name such as {@code blas}
     * @return a name such as {@code blas-linux-x86_64} or {@code blas-apple-arm64}
     */
    public static String createPlatformLibraryName(String baseName) {
        return baseName + "-" + os() + "-" + arch();
    }

    private static String os() {
        return spell(Platform.os(), OS_NAMES);
    }

    private static String arch() {
        return spell(Platform.arch(), ARCH_NAMES);
    }

    private static String spell(String name, String[] spellings) {
        for (int i = 0; i < spellings.length; i += 2) {
            if (name.startsWith(spellings[i])) {
                return spellings[i + 1];
            }
        }
        return "unknown";
    }
}
