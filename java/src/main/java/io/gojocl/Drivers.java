package io.gojocl;

import io.gojocl.internal.OpenCL;

/**
 * Chooses the OpenCL libraries, and explains what was found. No program has to use this class: the first call to
 * {@code org.jocl.CL} discovers the installed drivers.
 *
 * <p>A load that fails changes nothing, and the next use of OpenCL tries again. One that succeeds lasts as long as
 * the process, and all class loaders share it.
 */
public final class Drivers {
    private Drivers() {
    }

    /**
     * Names the libraries to load, in place of discovery and of the setting {@code gojocl.library}. They are opened
     * at the next use of OpenCL, which fails unless every one of them has a platform.
     *
     * @param libraries paths or file names of OpenCL loaders, implementations or vendor drivers, in the order in
     *     which their platforms are to be listed; none withdraws an earlier choice
     * @throws IllegalArgumentException if a name is null or blank
     * @throws IllegalStateException if other libraries are already in use
     */
    public static void choose(String... libraries) {
        String[] copy = libraries.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] == null || copy[i].trim().isEmpty()) {
                throw new IllegalArgumentException("Drivers.choose: libraries[" + i + "] is null or blank");
            }
        }
        OpenCL.choose(copy);
    }

    /**
     * Loads OpenCL if needed, and never throws.
     *
     * @return whether there is at least one platform; if not, {@link #report()} says why
     */
    public static boolean isAvailable() {
        try {
            OpenCL.ensureLoaded();
            return true;
        } catch (LinkageError | RuntimeException e) {
            return false;
        }
    }

    /**
     * Loads OpenCL if needed, and never throws.
     *
     * @return every library that was tried, and what came of it
     */
    public static LoadReport report() {
        try {
            return new LoadReport(OpenCL.report());
        } catch (LinkageError | RuntimeException e) {
            return new LoadReport(new String[] {"false", "OpenCL is not loaded: " + e});
        }
    }
}
