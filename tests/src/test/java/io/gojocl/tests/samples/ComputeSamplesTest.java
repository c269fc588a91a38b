package io.gojocl.tests.samples;

import static org.junit.jupiter.api.Assertions.*;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComputeSamplesTest {
    @ParameterizedTest
    @ValueSource(strings = {"ShortVectorAdd", "Reduction", "ImageFilter", "EventsAndProfiling", "SharedVirtualMemory"})
    void theSampleIsCorrectAndDebugModeFindsNoFaultOrLeak(String name) {
        sample(name, Driver.POCL).run().succeeded().printed("correct");
        assertEquals("", sample(name, Driver.POCL).property("gojocl.debug", true).run().succeeded().err);
    }

    @Test
    void twoDevicesShareAJob() {
        sample("MultiDevice", Driver.POCL).env("POCL_DEVICES", "pthread pthread").run().succeeded()
                .printed("5000 numbers go to", "correct; devices: 2");
    }

    @Test
    void theFilterSpreadsOnePixelOverASquareInAPng() throws IOException {
        Path folder = Project.scratchFolder();
        BufferedImage dot = new BufferedImage(11, 7, BufferedImage.TYPE_INT_RGB);
        dot.setRGB(5, 3, 0xFA0000);
        ImageIO.write(dot, "png", folder.resolve("dot.png").toFile());
        sample("ImageFilter", Driver.POCL, "out.png", "dot.png").in(folder).run().succeeded();
        BufferedImage blurred = ImageIO.read(folder.resolve("out.png").toFile());
        assertEquals(0xFF0A0000, blurred.getRGB(7, 5));
        assertEquals(0xFF000000, blurred.getRGB(8, 5));
    }

    @Test
    void vectorAddTakesAtMostTwelveLines() throws IOException {
        List<String> lines =
                Files.readAllLines(Project.path("samples/src/main/java/io/gojocl/samples/ShortVectorAdd.java"));
        int start = lines.indexOf("    static float[] add(float[] a, float[] b) {");
        assertTrue(lines.subList(start, start + 12).contains("    }"));
    }

    @Tag("all")
    @ParameterizedTest
    @EnumSource(Driver.class)
    void theSamplesRunOnEveryDriver(Driver driver) {
        for (String name : new String[] {
            "ShortVectorAdd", "Reduction", "ImageFilter", "EventsAndProfiling", "MultiDevice"}) {
            sample(name, driver).run().succeeded().printed("correct");
        }
        Result svm = sample("SharedVirtualMemory", driver).run();
        svm.printed(driver == Driver.RUSTICL || driver == Driver.OCLGRIND ? "has no SVM" : "correct");
    }

    @Tag("all")
    @Test
    void devicesOfTwoPlatformsShareAJob() {
        sample("MultiDevice", Driver.POCL)
                .env("OCL_ICD_VENDORS", Driver.vendorsFolder(Driver.POCL.library(), Driver.OCLGRIND.library()))
                .run().succeeded().printed("Oclgrind", "Portable", "correct; devices: 2");
    }

    private static Jvm sample(String name, Driver driver, Object... args) {
        return Jvm.main("io.gojocl.samples." + name, args).env(driver.environment()).in(Project.scratchFolder());
    }
}
