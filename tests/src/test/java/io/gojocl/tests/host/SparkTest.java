package io.gojocl.tests.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("all")
class SparkTest {
    /** local-cluster starts a master and two workers, and each worker starts an executor's JVM. */
    @Test
    void twoExecutorsEachRunKernelsInOneContext() throws IOException {
        Path home = Project.scratchFolder();
        Files.createSymbolicLink(home.resolve("jars"), Project.path("samples/spark/target/spark-home/jars"));
        Jvm.main("org.apache.spark.deploy.SparkSubmit", "--master", "local-cluster[2,1,1024]",
                "--conf", "spark.ui.enabled=false", "--conf", "spark.driver.host=127.0.0.1",
                "--conf", "spark.scheduler.minRegisteredResourcesRatio=1",
                "--conf", "spark.scheduler.maxRegisteredResourcesWaitingTime=200s",
                "--conf", "spark.local.dir=" + home,
                "--jars", Fixtures.distJar("") + "," + Project.samplesJar(),
                "--class", "io.gojocl.samples.spark.SparkVectorAdd",
                Project.path("samples/spark/target/gojocl-spark-sample-" + Project.VERSION + ".jar"))
                .jdk(11).classPath(home.resolve("jars/*")).env("JAVA_HOME", Tools.jdk(11))
                .env("SPARK_HOME", home).env("SPARK_SCALA_VERSION", "2.12")
                .env("SPARK_LOCAL_IP", "127.0.0.1").env("SPARK_LOCAL_HOSTNAME", "localhost")
                .in(home).limitSeconds(400).run().succeeded().printed("on 2 executors: the total is correct");

        List<String> contexts = new ArrayList<>();
        for (Path file : Fixtures.filesUnder(home.resolve("work"))) {
            if (file.endsWith("stdout")) {
                contexts.addAll(Files.readAllLines(file));
            }
        }
        contexts.removeIf(line -> !line.startsWith("Created an OpenCL context"));
        assertEquals(2, contexts.size(), contexts::toString);
    }
}
