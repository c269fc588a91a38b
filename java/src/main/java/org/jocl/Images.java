package org.jocl;

/** How much host memory the image functions touch. */
final class Images {
    private static final int COLOR_BYTES = 16;
    private static final long FAILED = -1;

    private Images() {
    }

    static long hostSize(cl_image_format format, cl_image_desc desc) {
        if (format == null || desc == null) {
            return 0;
        }
        long height = desc.image_height;
        long slices = 1;
        switch (desc.image_type) {
            case CL.CL_MEM_OBJECT_IMAGE1D:
            case CL.CL_MEM_OBJECT_IMAGE1D_BUFFER:
                height = 1;
                break;
            case CL.CL_MEM_OBJECT_IMAGE1D_ARRAY:
                height = 1;
                slices = desc.image_array_size;
                break;
            case CL.CL_MEM_OBJECT_IMAGE2D_ARRAY:
                slices = desc.image_array_size;
                break;
            case CL.CL_MEM_OBJECT_IMAGE3D:
                slices = desc.image_depth;
                break;
            default:
                break;
        }
        return hostSize(format, desc.image_width, height, slices, desc.image_row_pitch, desc.image_slice_pitch);
    }

    static long hostSize(cl_image_format[] format, long width, long height, long depth, long rowPitch,
            long slicePitch) {
        return format == null ? 0 : hostSize(format[0], width, height, depth, rowPitch, slicePitch);
    }

    private static long hostSize(cl_image_format format, long width, long height, long slices, long rowPitch,
            long slicePitch) {
        long row = Math.max(rowPitch, Extent.times(width, ImageFormats.elementSize(format)));
        long slice = Math.max(slicePitch, Extent.times(row, ImageFormats.rows(format, Math.max(height, 1))));
        return Extent.times(slice, Math.max(slices, 1));
    }

    static Extent extent(cl_mem image, long[] region, long rowPitch, long slicePitch) {
        long elementSize = query(image, CL.CL_IMAGE_ELEMENT_SIZE);
        if (region == null || elementSize == FAILED) {
            return Extent.INVALID;
        }
        long rowBytes = Extent.times(region[0], elementSize);
        if (slicePitch > Math.max(rowPitch, rowBytes) && region[1] > 1 && isOneDimensional(image)) {
            // The layers of a 1D array are a slice pitch apart, though some drivers use the row pitch.
            return new Extent(0, rowBytes, region[1], slicePitch, region[2], 0).irregular();
        }
        return new Extent(0, rowBytes, region[1], rowPitch, region[2], slicePitch);
    }

    static void checkMappable(cl_mem image, long[] region) {
        Check.count("clEnqueueMapImage", "region", region, "3", 3);
        long size = extent(image, region, 0, 0).span();
        Buffers.checkMappable("clEnqueueMapImage", size);
    }

    /** A region that starts at the left edge includes the padding of its last row, as programs copy whole rows. */
    static long mappedSize(cl_mem image, long[] origin, long[] region, long rowPitch, long slicePitch) {
        Extent pixels = extent(image, region, rowPitch, slicePitch);
        long padding = 0;
        if (pixels != Extent.INVALID && origin != null && origin[0] == 0) {
            padding = Math.max(rowPitch - region[0] * query(image, CL.CL_IMAGE_ELEMENT_SIZE), 0);
        }
        // The pitches are known only now, when it is too late to refuse.
        return Math.min(Extent.plus(pixels.span(), padding), Integer.MAX_VALUE);
    }

    /** Drivers read four components, and programs pass only those that the image has. */
    static long fillColor(Frame frame, cl_mem image, Pointer color) {
        if (color == null) {
            return 0;
        }
        long size = COLOR_BYTES;
        if (Bytes.room(color) < size) {
            size = 4L * ImageFormats.leadingComponents((int) query(image, CL.CL_IMAGE_FORMAT));
        }
        long given = Bytes.copied(frame, "filling an image", "fill_color", color, size);
        if (given == 0) {
            return 0;
        }
        long padded = frame.allocate(COLOR_BYTES);
        Memory.copyTo(Pointer.toAddress(padded, size), given, size);
        return padded;
    }

    private static boolean isOneDimensional(cl_mem image) {
        return query(image, CL.CL_IMAGE_HEIGHT) == 0;
    }

    private static long query(cl_mem image, int name) {
        long[] value = {0};
        return CLNative.clGetImageInfo(Handles.address(image), name, 8, value, 0, 0) == 0 ? value[0] : FAILED;
    }
}
