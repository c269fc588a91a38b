package io.gojocl.internal.cli;

import io.gojocl.internal.Control;
import io.gojocl.internal.OpenCL;
import java.io.File;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The jar's command line. The commands are in the native library; this says how to start a JVM like this one. */
public final class Main {
    private static final List<String> INHERITED_PROPERTIES =
            Arrays.asList("gojocl.native.dir", "java.library.path", "java.io.tmpdir", "user.home");

    private Main() {
    }

    public static void main(String[] args) throws URISyntaxException {
        List<String> request = probeCommand();
        request.add(0, Integer.toString(request.size()));
        request.addAll(Arrays.asList(args));
        try {
            System.exit(Integer.parseInt(Control.call("cli", OpenCL.request(request.toArray(new String[0])))[0]));
        } catch (UnsatisfiedLinkError e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    private static List<String> probeCommand() throws URISyntaxException {
        List<String> command = new ArrayList<>();
        command.add(new File(System.getProperty("java.home"), "bin/java").getPath());
        // A probe may well crash, and is to leave no files behind. The first flag lets old JVMs skip the others.
        command.addAll(Arrays.asList("-XX:+IgnoreUnrecognizedVMOptions", "--enable-native-access=ALL-UNNAMED",
                "-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash", "-XX:-UsePerfData"));
        for (String name : INHERITED_PROPERTIES) {
            if (System.getProperty(name) != null) {
                command.add("-D" + name + "=" + System.getProperty(name));
            }
        }
        File jar = new File(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        command.addAll(Arrays.asList("-cp", jar.getPath(), Probe.class.getName()));
        return command;
    }
}
