package io.gojocl.internal;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The operating system and processor that this JVM runs on. */
public final class Platform {
    private Platform() {
    }

    /** Returns "linux", "windows" or "macos", or else the JVM's name in lower case. */
    public static String os() {
        String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        if (name.startsWith("windows")) {
            return "windows";
        }
        return name.startsWith("mac") || name.startsWith("darwin") ? "macos" : name;
    }

    /** Returns "x86_64" or "aarch64" for all of their spellings, or else the JVM's name in lower case. */
    public static String arch() {
        String name = System.getProperty("os.arch").toLowerCase(Locale.ROOT);
        if (name.equals("amd64")) {
            return "x86_64";
        }
        return name.equals("arm64") ? "aarch64" : name;
    }

    static boolean isWindows() {
        return File.separatorChar == '\\';
    }

    /** Asks the process and not the file system, since a glibc system can have musl installed too. */
    static boolean usesMusl() {
        try (InputStream maps = new FileInputStream("/proc/self/maps")) {
            return new String(NativeFile.readAll(maps), StandardCharsets.ISO_8859_1).contains("/ld-musl-");
        } catch (IOException noProc) {
            return false;
        }
    }

    /** Returns where this OS keeps a user's caches. The path is relative for a user with no home. */
    static File userCache() {
        String chosen = System.getenv(isWindows() ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        if (chosen != null && new File(chosen).isAbsolute()) {
            return new File(chosen);
        }
        return new File(System.getProperty("user.home"), os().equals("macos") ? "Library/Caches" : ".cache");
    }

    /** Returns the path as the OS's library loader takes it, with its terminator. */
    static byte[] nativePath(File file) throws IOException {
        return (file.getAbsolutePath() + '\0')
                .getBytes(isWindows() ? "UTF-16LE" : System.getProperty("sun.jnu.encoding", "UTF-8"));
    }
}
