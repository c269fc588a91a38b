package io.gojocl.samples.spark;

import io.gojocl.samples.VectorAdd;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Runs a kernel over each partition of a Spark job, with one OpenCL context per executor. */
public final class SparkVectorAdd {
    private static final int PARTITIONS = 16;
    private static final int PARTITION_SIZE = 1 << 16;

    /** OpenCL objects cannot be serialised, so each executor makes its own when its first task needs them. */
    private static final class PerExecutor {
        static final VectorAdd ADDER = new VectorAdd();
        static final String NAME = ManagementFactory.getRuntimeMXBean().getName();

        static {
            System.out.println("Created an OpenCL context in " + NAME);
        }
    }

    private SparkVectorAdd() {
    }

    public static void main(String[] args) {
        List<Integer> partitions = IntStream.range(0, PARTITIONS).boxed().collect(Collectors.toList());
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("gojocl vector add"))) {
            List<Tuple2<String, Long>> totals = spark.parallelize(partitions, PARTITIONS)
                    .map(SparkVectorAdd::numbers)
                    .mapToPair(numbers -> new Tuple2<>(PerExecutor.NAME, sumOfDoubled(numbers)))
                    .reduceByKey(Long::sum)
                    .collect();
            long total = totals.stream().mapToLong(Tuple2::_2).sum();
            long count = (long) PARTITIONS * PARTITION_SIZE;
            if (total != count * (count - 1)) {
                throw new IllegalStateException("The total is " + total + ", not " + count * (count - 1));
            }
            System.out.println("Doubled " + count + " numbers on " + totals.size()
                    + " executors: the total is correct");
        }
    }

    private static float[] numbers(int partition) {
        float[] numbers = new float[PARTITION_SIZE];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = partition * PARTITION_SIZE + i;
        }
        return numbers;
    }

    private static long sumOfDoubled(float[] numbers) {
        long total = 0;
        for (float doubled : PerExecutor.ADDER.add(numbers, numbers)) {
            total += (long) doubled;
        }
        return total;
    }
}
