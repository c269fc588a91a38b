package io.gojocl.samples;

import static org.jocl.CL.*;

import io.gojocl.compute.Context;
import io.gojocl.compute.Device;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.jocl.Pointer;
import org.jocl.cl_image_desc;
import org.jocl.cl_image_format;
import org.jocl.cl_mem;

/**
 * Blurs a picture through OpenCL images, and writes a PNG. The images come from CL, and mix with io.gojocl.compute.
 * Arguments: [OUTPUT.png [INPUT]]; the defaults are blurred.png and a pattern of rings.
 */
public final class ImageFilter {
    private static final String SOURCE = String.join("\n",
            "constant sampler_t CLAMPED = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE",
            "                             | CLK_FILTER_NEAREST;",
            "kernel void blur(read_only image2d_t input, write_only image2d_t output, int radius) {",
            "    int2 here = (int2) (get_global_id(0), get_global_id(1));",
            "    uint4 sum = 0;",
            "    for (int y = -radius; y <= radius; y++) {",
            "        for (int x = -radius; x <= radius; x++) {",
            "            sum += read_imageui(input, CLAMPED, here + (int2) (x, y));",
            "        }",
            "    }",
            "    write_imageui(output, here, sum / (uint) ((2 * radius + 1) * (2 * radius + 1)));",
            "}");
    private static final int RADIUS = 2;

    private ImageFilter() {
    }

    public static void main(String[] args) throws IOException {
        File output = new File(args.length > 0 ? args[0] : "blurred.png");
        BufferedImage input = args.length > 1 ? ImageIO.read(new File(args[1])) : rings(192, 128);
        if (input == null) {
            throw new IOException(args[1] + " is not in a format that ImageIO reads");
        }
        int width = input.getWidth();
        int height = input.getHeight();
        int[] blurred = blur(input.getRGB(0, 0, width, height, null, 0, width), width, height);
        for (int i = 0; i < blurred.length; i++) {
            if (blurred[i] != blurOnHost(input, i % width, i / width)) {
                throw new IllegalStateException("The pixel at " + i % width + ", " + i / width + " is wrong");
            }
        }
        BufferedImage result = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        result.setRGB(0, 0, width, height, blurred, 0, width);
        ImageIO.write(result, "png", output);
        System.out.println("Wrote " + output + ": all " + blurred.length + " pixels are correct");
    }

    private static int[] blur(int[] pixels, int width, int height) {
        setExceptionsEnabled(true);
        Device device = Device.best();
        if (!device.imageSupport()) {
            throw new IllegalStateException(device + " has no images. Choose another device with GOJOCL_DEVICE");
        }
        // The filter treats all four channels alike, so their order in Java's pixels does not matter.
        cl_image_format format = new cl_image_format();
        format.image_channel_order = CL_RGBA;
        format.image_channel_data_type = CL_UNSIGNED_INT8;
        cl_image_desc shape = new cl_image_desc();
        shape.image_type = CL_MEM_OBJECT_IMAGE2D;
        shape.image_width = width;
        shape.image_height = height;

        try (Context context = Context.create(device)) {
            cl_mem input = clCreateImage(context.handle(), CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, format, shape,
                    Pointer.to(pixels), null);
            cl_mem output = clCreateImage(context.handle(), CL_MEM_WRITE_ONLY, format, shape, null, null);
            Queue queue = context.createQueue();
            queue.launch(context.build(SOURCE).createKernel("blur"), Range.of(width, height), input, output, RADIUS);
            int[] blurred = new int[pixels.length];
            clEnqueueReadImage(queue.handle(), output, CL_TRUE, new long[3], new long[] {width, height, 1}, 0, 0,
                    Pointer.to(blurred), 0, null, null);
            clReleaseMemObject(input);
            clReleaseMemObject(output);
            return blurred;
        }
    }

    private static int blurOnHost(BufferedImage image, int x, int y) {
        int side = 2 * RADIUS + 1;
        int pixel = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int sum = 0;
            for (int i = 0; i < side * side; i++) {
                int column = Math.max(0, Math.min(x + i % side - RADIUS, image.getWidth() - 1));
                int row = Math.max(0, Math.min(y + i / side - RADIUS, image.getHeight() - 1));
                sum += image.getRGB(column, row) >>> shift & 0xFF;
            }
            pixel |= sum / (side * side) << shift;
        }
        return pixel;
    }

    private static BufferedImage rings(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int ring = (int) Math.hypot(x - width / 2.0, y - height / 2.0) / 8;
                image.setRGB(x, y, ring % 2 == 0 ? 0xF0A020 : 0x203080);
            }
        }
        return image;
    }
}
