package io.gojocl.tests.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.concurrent.Callable;
import org.jocl.LibUtils;
import org.junit.jupiter.api.Test;

class LibUtilsTest {
    private static final String NAME = LibUtils.createPlatformLibraryName("addon");
    private static final String PLATFORM_FOLDER = NAME.substring("addon-".length()).replace('-', '/');

    private final Path temp = Project.scratchFolder();

    /** Returns a class path entry with an add-on whose answer is the sum of the two numbers. */
    private static Path addOn(int inDependency, int inLibrary) throws IOException {
        Path root = Project.scratchFolder();
        Path dependencies = Files.createDirectories(root.resolve("lib/" + PLATFORM_FOLDER));
        C.libraryAt(dependencies.resolve("libanswer.so"), "tests/libraries/answer.c", "-DANSWER=" + inDependency);
        C.libraryAt(root.resolve("lib/lib" + NAME + ".so"), "tests/libraries/addon.c", "-DOFFSET=" + inLibrary,
                "-L" + dependencies, "-lanswer", "-Wl,-rpath,$ORIGIN/" + NAME + "_dependents/" + PLATFORM_FOLDER);
        return root;
    }

    private Jvm inTemp(Jvm jvm) {
        return jvm.property("java.io.tmpdir", temp).property("gojocl.native.dir", temp);
    }

    private String answerOf(Jvm jvm) {
        return inTemp(jvm).run().succeeded().out.trim();
    }

    @Test
    void namesLibrariesAsJoclDoes() {
        List<String> expected = Jvm.main(Names.class).onJocl().run().succeeded().printed("x-apple-arm64").lines();
        assertEquals(expected, Jvm.main(Names.class).run().succeeded().lines());
    }

    @Test
    void loadsTheRightBuildWhereJoclLeftAnOlderOne() throws IOException {
        assertEquals("11", answerOf(Jvm.main(AddOn.class).onJocl().addToClassPath(addOn(10, 1))));
        assertEquals("22", answerOf(Jvm.main(AddOn.class).addToClassPath(addOn(20, 2))));
    }

    @Test
    void aChangeToEitherFileIsPickedUp() throws IOException {
        assertEquals("11", answerOf(Jvm.main(AddOn.class).addToClassPath(addOn(10, 1))));
        assertEquals("12", answerOf(Jvm.main(AddOn.class).addToClassPath(addOn(10, 2))));
        assertEquals("22", answerOf(Jvm.main(AddOn.class).addToClassPath(addOn(20, 2))));
    }

    @Test
    void prefersTheLibraryPath() throws IOException {
        Path installed = addOn(30, 3).resolve("lib");
        assertEquals("33", answerOf(Jvm.main(AddOn.class).addToClassPath(addOn(10, 1))
                .property("java.library.path", installed).env("LD_LIBRARY_PATH", installed.resolve(PLATFORM_FOLDER))));
    }

    @Test
    void findsAnotherJarsResourcesFromTheModulePath() throws IOException {
        assertEquals("11", answerOf(Jvm.main(AddOn.class).classPath(Project.testClasses(), addOn(10, 1))
                .flags("--module-path=" + Project.jar(), "--add-modules=jocl")));
    }

    @Test
    void loadsInTwoClassLoaders() throws IOException {
        assertEquals("11 11", answerOf(Jvm.main(Twice.class, Project.jar(), Project.testClasses(), addOn(10, 1))));
    }

    @Test
    void aMissingLibraryIsExplained() {
        inTemp(Jvm.main(AddOn.class)).run().printed("UnsatisfiedLinkError: Cannot load lib" + NAME + ".so",
                "java.library.path", "/lib/" + PLATFORM_FOLDER + "/libanswer.so");
    }

    static final class Names {
        public static void main(String[] args) {
            // The JDK reads these properties too, when its classes are first used.
            System.out.println(LibUtils.createPlatformLibraryName("x"));
            for (String os : "Linux,Mac OS X,Windows 11,SunOS".split(",")) {
                System.setProperty("os.name", os);
                System.out.println(LibUtils.createLibraryFileName("x"));
                for (String arch : ("amd64 x86_64 aarch64 arm64 arm armv7l i386 i686 x86 ppc ppc64 ppc64le powerpc"
                        + " sparcv9 mips mips64 riscv64 s390x").split(" ")) {
                    System.setProperty("os.arch", arch);
                    System.out.println(LibUtils.createPlatformLibraryName("x"));
                }
            }
        }
    }

    static final class Twice {
        public static void main(String[] args) throws Exception {
            URL[] classPath = new URL[args.length];
            for (int i = 0; i < args.length; i++) {
                classPath[i] = Paths.get(args[i]).toUri().toURL();
            }
            try (URLClassLoader first = new URLClassLoader(classPath, null);
                    URLClassLoader second = new URLClassLoader(classPath, null)) {
                System.out.println(answerIn(first) + " " + answerIn(second));
            }
        }

        private static Object answerIn(ClassLoader loader) throws Exception {
            return ((Callable<?>) loader.loadClass(AddOn.class.getName()).getConstructor().newInstance()).call();
        }
    }
}
