package io.gojocl.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.StringTokenizer;

/** Loads the Go library, once per process, through a launcher that belongs to this class loader. */
public final class NativeLibrary {
    /** The address of gojocl_bind, or 0 until a load succeeds. */
    private static long bindFunction;
    private static boolean classPathChecked;

    private NativeLibrary() {
    }

    /**
     * Registers the native methods of the class, whose simple name is the name of their group.
     *
     * @throws UnsatisfiedLinkError with the reason and the fix; the next call tries again
     */
    public static void bind(Class<?> target) {
        // Outside the lock, since registering may initialise classes that other threads are initialising.
        register(load(), target, target.getSimpleName());
    }

    private static synchronized long load() {
        if (bindFunction == 0) {
            checkClassPath();
            File installed = Settings.get("native.dir") == null ? findOnLibraryPath() : null;
            try {
                if (installed != null) {
                    loadInstalled(installed);
                } else {
                    loadBundled();
                }
            } catch (RuntimeException e) {
                throw explain(e);
            }
        }
        return bindFunction;
    }

    /** Programs probe for OpenCL by catching UnsatisfiedLinkError, so a refusal by the JVM becomes one too. */
    private static Error explain(RuntimeException refusal) {
        String fix = !refusal.getClass().getName().equals("java.lang.IllegalCallerException") ? ""
                : ". Start Java with --enable-native-access=ALL-UNNAMED, or =jocl if gojocl is on the module path.";
        Error error = new UnsatisfiedLinkError("Cannot load gojocl's native library: " + refusal + fix);
        error.initCause(refusal);
        return error;
    }

    private static void checkClassPath() {
        // Put together at run time, since a tool that relocates classes rewrites their names in constants too.
        if (!NativeLibrary.class.getName().startsWith("io_gojocl_".replace('_', '.'))) {
            throw new UnsatisfiedLinkError("gojocl was relocated to " + NativeLibrary.class.getName()
                    + ", where its native code cannot find it. Exclude io.gojocl and org.jocl from relocation.");
        }
        if (!classPathChecked && isJoclPresent()) {
            System.err.println("gojocl: JOCL's jar is on the class path too, and both define the package org.jocl."
                    + " Exclude org.jocl:jocl from the dependency that brings it. Maven: <exclusion>"
                    + "<groupId>org.jocl</groupId><artifactId>jocl</artifactId></exclusion>."
                    + " Gradle: exclude(group = \"org.jocl\", module = \"jocl\")");
        }
        classPathChecked = true;
    }

    private static boolean isJoclPresent() {
        try {
            Class.forName("org.jocl.LibTracker", false, NativeLibrary.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private static File findOnLibraryPath() {
        StringTokenizer folders = new StringTokenizer(System.getProperty("java.library.path", ""), File.pathSeparator);
        while (folders.hasMoreTokens()) {
            File library = new File(folders.nextToken(), Bundle.LIBRARY);
            if (library.isFile()) {
                return library;
            }
        }
        return null;
    }

    private static void loadInstalled(File library) {
        File launcher = new File(library.getParentFile(), Bundle.LAUNCHER);
        try {
            if (!NativeFile.loadUnlessTaken(launcher)) {
                LibrarySet copy = new LibrarySet("gojocl-launcher");
                copy.add(Bundle.LAUNCHER, Files.readAllBytes(launcher.toPath()));
                copy.load();
            }
            bindFunction = open(Platform.nativePath(library));
        } catch (IOException | UnsatisfiedLinkError e) {
            throw new UnsatisfiedLinkError("Cannot load " + library + ", found on java.library.path: " + e.getMessage()
                    + "\nPut both " + Bundle.LIBRARY + " and " + Bundle.LAUNCHER + " from the jar there, or neither.");
        }
    }

    private static void loadBundled() {
        final Bundle bundle = Bundle.forThisPlatform();
        try {
            new Extraction("gojocl", bundle.contentHash) {
                @Override
                void loadFrom(File folder) throws IOException {
                    bundle.launcher.loadFrom(folder);
                    bindFunction = open(Platform.nativePath(bundle.library.extractTo(folder)));
                }
            }.load();
        } catch (UnsatisfiedLinkError e) {
            bundle.requirePresent();
            throw e;
        }
    }

    private static native long open(byte[] path);

    private static native void register(long bindFunction, Class<?> target, String group);
}
