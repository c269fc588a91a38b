package io.gojocl.internal;

/** One platform's natives in the jar. */
final class Bundle {
    static final String LIBRARY = System.mapLibraryName("gojocl-" + BundledNatives.VERSION);
    static final String LAUNCHER = System.mapLibraryName("gojocl-launcher-" + BundledNatives.VERSION);

    final String contentHash;
    final NativeFile library;
    final NativeFile launcher;
    private final String platform;

    Bundle(String platform, String contentHash, int librarySize, long libraryCrc, int launcherSize, long launcherCrc) {
        String folder = "/io/gojocl/natives/" + platform + "/";
        this.platform = platform;
        this.contentHash = contentHash;
        library = new NativeFile(LIBRARY, folder + LIBRARY, librarySize, libraryCrc);
        launcher = new NativeFile(LAUNCHER, folder + LAUNCHER, launcherSize, launcherCrc);
    }

    /** Returns the natives for this JVM, or throws an UnsatisfiedLinkError that says how to get some. */
    static Bundle forThisPlatform() {
        String platform = Platform.os() + "-" + Platform.arch();
        if (Platform.os().equals("linux") && Platform.usesMusl()) {
            throw new UnsatisfiedLinkError("gojocl needs glibc, but this JVM runs on musl, as in Alpine Linux."
                    + " Use a system or image that is based on glibc, such as Debian.");
        }
        for (Bundle bundle : BundledNatives.ALL) {
            if (bundle.platform.equals(platform)) {
                return bundle;
            }
        }
        throw missing(platform);
    }

    /** Throws if the natives were left out of this jar, as they are from other platforms' classifier jars. */
    void requirePresent() {
        if (!library.isAvailable()) {
            throw missing(platform);
        }
    }

    private static UnsatisfiedLinkError missing(String platform) {
        if (!platform.matches("(linux|windows|macos)-(x86_64|aarch64)")) {
            return new UnsatisfiedLinkError("gojocl does not support " + platform
                    + ". Use a 64-bit JVM for x86_64 or aarch64, on Linux, Windows or macOS.");
        }
        return new UnsatisfiedLinkError("This gojocl jar has no native for " + platform + ". Use the jar with no"
                + " classifier that `./build.sh dist` builds, and keep io/gojocl/natives/ if you repackage it.");
    }
}
