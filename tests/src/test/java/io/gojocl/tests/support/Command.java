package io.gojocl.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs a program with a time limit, and captures its output. */
public final class Command {
    private final ProcessBuilder builder = new ProcessBuilder();
    private int limitSeconds = 120;

    /** A word may be a collection of words. Anything else is turned into text. */
    public Command(Object... words) {
        words(words);
    }

    Command words(Object... words) {
        builder.command(flatten(words));
        return this;
    }

    static List<String> flatten(Object... words) {
        List<String> command = new ArrayList<>();
        for (Object word : words) {
            if (word instanceof Collection) {
                command.addAll(flatten(((Collection<?>) word).toArray()));
            } else {
                command.add(word.toString());
            }
        }
        return command;
    }

    /** Sets a variable, or removes it if the value is null. */
    public Command env(String name, Object value) {
        if (value == null) {
            builder.environment().remove(name);
        } else {
            builder.environment().put(name, value.toString());
        }
        return this;
    }

    public Command env(Map<String, String> variables) {
        variables.forEach(this::env);
        return this;
    }

    public Command in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    public Command limitSeconds(int seconds) {
        limitSeconds = seconds;
        return this;
    }

    /** Fails the test if the time runs out. */
    public Result run() {
        try {
            Path folder = Project.scratchFolder();
            Path out = folder.resolve("out");
            Path err = folder.resolve("err");
            Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
            process.getOutputStream().close();
            boolean finished = process.waitFor(limitSeconds, TimeUnit.SECONDS);
            Result result = new Result(builder.command(), process.destroyForcibly().waitFor(), read(out), read(err));
            if (!finished) {
                throw new AssertionError("Still running after " + limitSeconds + " s: " + result);
            }
            return result;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
