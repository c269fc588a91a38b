package io.gojocl.tests.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
    private static final Path README = Project.path("README.md");

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Project.path("docs"))) {
            return Stream.concat(Stream.of(README), files.filter(file -> file.toString().endsWith(".md")).sorted())
                    .collect(Collectors.toList());
        }
    }

    private static List<String> findAll(String regex, String text) {
        List<String> found = new ArrayList<>();
        for (Matcher matcher = Pattern.compile(regex, Pattern.DOTALL).matcher(text); matcher.find();) {
            found.add(matcher.group(1));
        }
        return found;
    }

    private static String read(Path page) throws IOException {
        return new String(Files.readAllBytes(page), UTF_8);
    }

    private static List<String> blocks(Path page, String language) throws IOException {
        return findAll("```" + language + "\n(.*?)```", read(page));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndEveryJavaBlockRuns(Path page) throws IOException {
        for (String link : findAll("]\\((?!https:)([^)#]+)", read(page))) {
            assertTrue(Files.exists(page.resolveSibling(link)), link);
        }
        for (String code : blocks(page, "java")) {
            List<String> classes = findAll("\\bclass (\\w+)", code);
            assertTrue(code.contains("void main("), "not a whole program:\n" + code);
            Path folder = Project.scratchFolder();
            Path source = Files.write(folder.resolve(classes.get(0) + ".java"), code.getBytes(UTF_8));
            assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, "-encoding", "UTF-8", "-cp",
                    Project.jar().toString(), source.toString()), code);
            Jvm.main(classes.get(0)).classPath(Project.jar(), folder).env(Driver.POCL.environment()).in(folder).run()
                    .succeeded();
        }
    }

    @Tag("all")
    @Test
    void theReadmeAloneGivesAProjectThatRunsAKernel(@TempDir Path empty) throws IOException {
        // The user's own Maven repository stays as it is.
        String repository = "-Dmaven.repo.local=" + Project.path("build/consumer-repository");
        Path clone = Project.scratchFolder();
        new Command("git", "clone", Project.path(""), clone).run().succeeded();
        new Command("mvn", "-q", "install", repository).in(clone).limitSeconds(600).run().succeeded();

        Files.write(empty.resolve("pom.xml"), blocks(README, "xml").get(0).getBytes(UTF_8));
        Path source = empty.resolve(findAll("Save this as `(src/[^`]+)`", read(README)).get(0));
        Files.createDirectories(source.getParent());
        Files.write(source, blocks(README, "java").get(0).getBytes(UTF_8));
        String command = findAll("and run `(mvn [^`]+)`", read(README)).get(0);
        new Command("sh", "-c", command + " \"$0\"", repository).in(empty).limitSeconds(600).run().succeeded()
                .printed("[11.0, 22.0, 33.0]");
    }
}
