package io.gojocl.tests.support;

import java.io.File;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Runs a main class in a new JVM. By default that is this JDK, with our jar, the samples and the tests' class path. */
public final class Jvm {
    private final Command command = new Command();
    private final List<Object> program = new ArrayList<>();
    private final List<String> flags = new ArrayList<>();
    private final List<Path> classPath = new ArrayList<>();
    private Path java = Paths.get(System.getProperty("java.home"), "bin", "java");
    private int feature = Integer.parseInt(System.getProperty("java.specification.version").replace("1.", ""));
    /** The collector and -Xcheck:jni, where the test runner chose them. */
    private String inheritedFlags = System.getProperty("tests.flags", "");

    private Jvm(Object... words) {
        program.addAll(Arrays.asList(words));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            classPath.add(Paths.get(entry));
        }
    }

    public static Jvm main(Class<?> mainClass, Object... args) {
        return main(mainClass.getName(), args);
    }

    public static Jvm main(String mainClass, Object... args) {
        return new Jvm(mainClass, Arrays.asList(args));
    }

    /** Runs "java -jar". */
    public static Jvm jar(Path jar, Object... args) {
        return new Jvm("-jar", jar, Arrays.asList(args));
    }

    /** Chooses JDK 8, 11, 17, 21 or 25. The test needs the tag "all". */
    public Jvm jdk(int version) {
        java = Tools.jdk(version).resolve("bin/java");
        feature = version;
        inheritedFlags = "";
        return this;
    }

    public Jvm flags(String... more) {
        flags.addAll(Arrays.asList(more));
        return this;
    }

    public Jvm property(String name, Object value) {
        return flags("-D" + name + "=" + value);
    }

    /** Sets a variable, or removes it if the value is null. */
    public Jvm env(String name, Object value) {
        command.env(name, value);
        return this;
    }

    public Jvm env(Map<String, String> variables) {
        command.env(variables);
        return this;
    }

    /** Replaces the whole class path. */
    public Jvm classPath(Path... entries) {
        classPath.clear();
        return addToClassPath(entries);
    }

    public Jvm addToClassPath(Path... entries) {
        classPath.addAll(Arrays.asList(entries));
        return this;
    }

    /** Puts JOCL 2.0.6 in the place of our jar. */
    public Jvm onJocl() {
        classPath.replaceAll(entry -> entry.endsWith(Project.jar().getFileName()) ? Project.joclJar() : entry);
        inheritedFlags = "";
        return this;
    }

    public Jvm in(Path folder) {
        command.in(folder);
        return this;
    }

    public Jvm limitSeconds(int seconds) {
        command.limitSeconds(seconds);
        return this;
    }

    public Result run() {
        Result result = command.words(commandLine()).run();
        if (inheritedFlags.contains("-Xcheck:jni")) {
            // The test runner looks for the JVM's warnings in this process's output.
            System.err.print(result.err);
        }
        return result;
    }

    /** Returns the words that start the JVM, for running it under another program. */
    public List<String> commandLine() {
        List<String> words = new ArrayList<>();
        words.add(java.toString());
        boolean choosesCollector = flags.stream().anyMatch(Jvm::isCollector);
        for (String flag : inheritedFlags.split(" ")) {
            if (!flag.isEmpty() && !(choosesCollector && isCollector(flag))) {
                words.add(flag);
            }
        }
        if (feature >= 24) {
            words.add("--enable-native-access=ALL-UNNAMED");
        }
        words.addAll(flags);
        words.add("-cp");
        words.add(classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        words.addAll(Command.flatten(program.toArray()));
        return words;
    }

    private static boolean isCollector(String flag) {
        return flag.matches("-XX:\\+Use\\w+GC");
    }
}
