package io.gojocl.tests.trace;

import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assertions.*;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Recording;
import io.gojocl.tests.support.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceTest {
    private static final String SAMPLES = "io.gojocl.samples.";

    private final Path file = Project.scratchFolder().resolve("my trace.json");

    @ParameterizedTest
    @ValueSource(strings = {"VectorAdd", "Reduction", "EventsAndProfiling"})
    void callCountsEqualARecordingDrivers(String sample) throws IOException {
        Recording recording = new Recording();
        traced(recording.on(Jvm.main(SAMPLES + sample))).run().succeeded();
        Map<String, Integer> counts = new TreeMap<>();
        select("B", null).forEach(event -> counts.merge(name(event), 1, Integer::sum));
        Map<String, Integer> recorded = recording.counts();
        // The driver is asked for its platforms once, while it loads. gojocl answers the program from that list.
        assertNotNull(counts.remove("clGetPlatformIDs"));
        recorded.remove("clGetPlatformIDs");
        assertEquals(recorded, counts);
    }

    @Test
    void theProgramsCallsAreThoseOfAnUntracedRun() throws IOException {
        Recording recording = new Recording();
        recording.on(Jvm.main(SAMPLES + "VectorAdd")).run().succeeded();
        traced(new Recording().on(Jvm.main(SAMPLES + "VectorAdd"))).run().succeeded();
        Map<String, Integer> counts = new TreeMap<>();
        select("B", "api").forEach(event -> counts.merge(name(event), 1, Integer::sum));
        Map<String, Integer> recorded = recording.counts();
        counts.remove("clGetPlatformIDs");
        recorded.remove("clGetPlatformIDs");
        assertEquals(recorded, counts);
    }

    @Test
    void argumentsAreDecodedAndCommandsAreOnADeviceTrack() throws IOException {
        Result result = traced(Jvm.main(SAMPLES + "VectorAdd").env(Driver.POCL.environment())).run().succeeded();
        JsonNode create = first("B", "clCreateBuffer").get("args");
        assertEquals("CL_MEM_READ_ONLY|CL_MEM_COPY_HOST_PTR", create.get("flags").asText());
        assertEquals(262144, create.get("size").asInt());
        assertEquals("CL_SUCCESS", first("E", "clCreateBuffer").at("/args/status").asText());
        assertEquals(first("E", "clCreateBuffer").at("/args/result"), first("E", "clSetKernelArg").at("/args/value"));
        assertEquals(0, first("B", "clCreateCommandQueue").at("/args/properties").asInt(-1));

        JsonNode kernel = first("X", "add");
        assertEquals("[65536]", kernel.at("/args/global_work_size").toString());
        assertTrue(time(first("B", "clEnqueueNDRangeKernel")) < time(kernel));
        assertTrue(kernel.get("dur").asDouble() > 0);
        assertTrue(end(kernel) < time(first("E", "clReleaseKernel")));
        assertTrue(select("X", "device").stream().anyMatch(event -> name(event).matches("(Read|Map)Buffer")));
        assertTrue(select("M", null).stream().anyMatch(label -> label.get("tid").equals(kernel.get("tid"))
                && label.at("/args/name").asText().contains(", queue 0x")));
        assertTrue(result.err.matches("(?s).* 3 +[\\d.]+ +[\\d.]+  clSetKernelArg\n.* 1 +[\\d.]+ +[\\d.]+  add\n.*"),
                result.err);
    }

    @Test
    void kernelNamesStayText() throws IOException {
        traced(program("launch")).run().succeeded();
        first("X", "größe");
        Jvm jvm = traced(new Recording().on(Jvm.main(Traced.class, "launch")));
        jvm.env("RECORD_KERNEL_NAME", "say \"hi\"\\\t\n}]").run().succeeded();
        first("X", "say \"hi\"\\\t\n}]");
    }

    @Test
    void refusedInputIsDecodedWithinBounds() throws IOException {
        traced(program("misuse")).run().succeeded();
        List<JsonNode> names = select("B", "api").stream().filter(event -> name(event).equals("clCreateKernel"))
                .map(event -> event.at("/args/kernel_name")).collect(toList());
        assertEquals(Traced.ODD_NAME, names.get(0).asText());
        assertTrue(names.get(1).asText().matches("漢{170}\\.\\.\\."));
        assertEquals("größe", names.get(2).asText(), "a null name is refused before any driver");
        assertEquals("CL_INVALID_KERNEL_NAME", first("E", "clCreateKernel").at("/args/status").asText());
        assertEquals(17, first("B", "clWaitForEvents").at("/args/event_list").size());
        assertTrue(first("B", "clEnqueueReadBuffer").at("/args/event_wait_list").isNull());
        assertTrue(first("E", "clEnqueueReadBuffer").at("/args/event").isMissingNode());
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 9, 11})
    void afterACrashOrAKillTheFileParsesAndHasTheLastCall(int signal) throws IOException {
        Jvm jvm = new Recording().on(Jvm.main(Traced.class, "launch")).env("RECORD_FINISH_SIGNAL", signal);
        assertNotEquals(0, traced(jvm).flags("-XX:-CreateCoredumpOnCrash").in(file.getParent()).run().exitCode);
        List<JsonNode> calls = select(null, "api");
        JsonNode last = calls.get(calls.size() - 1);
        assertEquals("clFinish B", name(last) + " " + last.get("ph").asText());
    }

    @Test
    void slicesOfManyThreadsNestAndThoseOfADeviceTrackDoNotOverlap() throws IOException {
        traced(program("launchOnManyThreads")).run().succeeded();
        Map<Integer, Deque<String>> stacks = new HashMap<>();
        select(null, null).forEach(event -> {
            Deque<String> stack = stacks.computeIfAbsent(event.get("tid").asInt(), tid -> new ArrayDeque<>());
            if (event.get("ph").asText().equals("B")) {
                stack.push(name(event));
            } else if (event.get("ph").asText().equals("E")) {
                assertEquals(stack.pop(), name(event));
            }
        });
        stacks.values().forEach(stack -> assertEquals(0, stack.size()));
        List<JsonNode> commands = select("X", "device");
        assertEquals(Traced.THREADS * Traced.LAUNCHES, commands.size());
        commands.sort(Comparator.comparingDouble(TraceTest::time));
        Map<JsonNode, Double> ends = new HashMap<>();
        for (JsonNode command : commands) {
            assertTrue(ends.getOrDefault(command.get("tid"), 0.0) <= time(command) + 1e-4, command::toString);
            ends.put(command.get("tid"), end(command));
        }
    }

    @Test
    void theProgramSeesItsOwnQueuePropertiesAndReferenceCounts() throws IOException {
        List<String> untraced = program("observe").run().succeeded()
                .printed("CL_PROFILING_INFO_NOT_AVAILABLE false", "CL_SUCCESS true").lines();
        assertEquals(untraced, traced(program("observe")).run().succeeded().lines());
        assertEquals(2 * untraced.size(), select("X", "device").size());
    }

    @Test
    void theTracersReferenceToAWaitingEventIsHiddenAndThenReleased() throws IOException {
        assertEquals(program("observeWaiting").run().succeeded().out,
                traced(program("observeWaiting")).run().succeeded().out);
        assertEquals(Arrays.asList("clRetainEvent", "clReleaseEvent"), select("B", "tracer").stream()
                .map(TraceTest::name).filter(name -> name.startsWith("clRe")).collect(toList()));
    }

    @Test
    void theVariableWorksAndPercentPIsTheProcessId() throws IOException {
        program("launch").env("GOJOCL_TRACE", file.resolveSibling("%p.json")).run().succeeded();
        try (Stream<Path> files = Files.list(file.getParent())) {
            Path written = files.findFirst().get();
            Files.move(written, file);
            assertEquals(first("B", "clFinish").get("pid") + ".json", written.getFileName().toString());
        }
    }

    @Test
    void aFileThatCannotBeWrittenIsRefusedByName() {
        Path missing = file.resolve("no/such/folder.json");
        Result result = program("launch").env("GOJOCL_TRACE", missing).run();
        assertNotEquals(0, result.printed("GOJOCL_TRACE", missing.toString(), "Name a regular file").exitCode);
    }

    @Test
    void whenTheFileCanGrowNoMoreTheProgramGoesOnAndTheFileParses() throws IOException {
        // This extracts the native library, which is larger than the limit.
        program("flushOften").run().succeeded();
        List<String> java = traced(Jvm.main(Traced.class, "flushOften")).commandLine();
        new Command("sh", "-c", "ulimit -f 1000 && exec \"$@\"", "sh", java).env(Driver.POCL.environment()).run()
                .succeeded().printed("the trace ends early");
        first("B", "clCreateContext");
    }

    @Test
    void nothingOfTheTracerIsLoadedWhileItIsOff() {
        assertFalse(program("launch").flags("-verbose:class").run().succeeded().printed("internal.OpenCL").out
                .contains("internal.Tracing"));
    }

    @Test
    void logLevelsPrintFailuresThenAllCallsThenNothing() {
        String failure = "clCreateBuffer(context=H, flags=CL_MEM_READ_ONLY, size=0, host_ptr=null)"
                + " -> status=CL_INVALID_BUFFER_SIZE, result=null";
        String success = "clFlush(command_queue=H) -> status=CL_SUCCESS";
        List<String> lines = Stream.of(program("log").run().succeeded().err.split("\n"))
                .map(line -> line.replaceAll("^gojocl \\[\\d+] (.*) \\([\\d.]+ us\\)$", "$1"))
                .map(line -> line.replaceAll("0x\\p{XDigit}+", "H")).collect(toList());
        assertEquals(Arrays.asList("LOG_ERROR", failure, "LOG_INFO", failure, "LOG_DEBUG", success, failure,
                "LOG_QUIET"), lines);
    }

    @Test
    void theLogQuotesTextAndShowsTheProgramsOwnArgumentsBesideATrace() {
        Result result = traced(program("logMisuse")).run().succeeded().printed(
                "kernel_name=\"a \\\"quoted\\\" \\\\ größe 漢字\\n\"", "flags=CL_MEM_READ_ONLY|0x4000000000000");
        assertFalse(result.err.contains("clSetEventCallback("));
        Stream.of(result.err.split("\n")).forEach(line -> assertTrue(line.length() < 1000, line));
    }

    @Tag("all")
    @ParameterizedTest
    @EnumSource(Driver.class)
    void everyDriversCommandsReachTheirTracks(Driver driver) throws IOException {
        Result result = traced(Jvm.main(SAMPLES + "Reduction").env(driver.environment())).run().succeeded();
        assertEquals(2, select("X", "device").stream().filter(event -> name(event).equals("sum")).count());
        assertFalse(result.err.contains("had not finished"), result.err);
    }

    private static Jvm program(String name) {
        return Jvm.main(Traced.class, name).env(Driver.POCL.environment());
    }

    private Jvm traced(Jvm jvm) {
        return jvm.property("gojocl.trace", file);
    }

    /** The events with this phase and category; null stands for any. */
    private List<JsonNode> select(String phase, String category) throws IOException {
        List<JsonNode> events = new ArrayList<>();
        new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(file.toFile())
                .forEach(events::add);
        events.removeIf(event -> phase != null && !event.get("ph").asText().equals(phase)
                || category != null && !event.path("cat").asText().equals(category));
        return events;
    }

    private JsonNode first(String phase, String name) throws IOException {
        return select(phase, null).stream().filter(event -> name(event).equals(name)).findFirst()
                .orElseThrow(() -> new AssertionError("The trace has no " + name + " with the phase " + phase));
    }

    private static String name(JsonNode event) {
        return event.get("name").asText();
    }

    private static double time(JsonNode event) {
        return event.get("ts").asDouble();
    }

    private static double end(JsonNode event) {
        return time(event) + event.get("dur").asDouble();
    }
}
