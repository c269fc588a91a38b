package org.jocl;

/** The sizes of image formats, for images that do not exist yet. An unknown format counts as the largest there is. */
final class ImageFormats {
    private ImageFormats() {
    }

    static long elementSize(cl_image_format format) {
        switch (format.image_channel_data_type) {
            case CL.CL_UNORM_SHORT_565:
            case CL.CL_UNORM_SHORT_555:
                return 2;
            case CL.CL_UNORM_INT_101010:
            case CL.CL_UNORM_INT_101010_2:
            case CLExt.CL_UNORM_INT_2_101010_EXT:
            case CL.CL_UNORM_INT24:
                return 4;
            case CL.CL_SNORM_INT8:
            case CL.CL_UNORM_INT8:
            case CL.CL_SIGNED_INT8:
            case CL.CL_UNSIGNED_INT8:
                return channels(format.image_channel_order);
            case CL.CL_SNORM_INT16:
            case CL.CL_UNORM_INT16:
            case CL.CL_SIGNED_INT16:
            case CL.CL_UNSIGNED_INT16:
            case CL.CL_HALF_FLOAT:
                return 2L * channels(format.image_channel_order);
            default:
                return 4L * channels(format.image_channel_order);
        }
    }

    /** Planar YUV has half as many rows of colour after its rows of brightness. */
    static long rows(cl_image_format format, long height) {
        return isPlanar(format.image_channel_order) ? Extent.plus(height, (height + 1) / 2) : height;
    }

    /** How many of a colour's red, green, blue and alpha must be given, in that order. */
    static int leadingComponents(int order) {
        return order == CL.CL_A || order == CL.CL_RA ? 4 : channels(order);
    }

    private static boolean isPlanar(int order) {
        return order == CLIntel.CL_NV12_INTEL || order == CLImg.CL_NV21_IMG || order == CLImg.CL_YV12_IMG;
    }

    private static int channels(int order) {
        switch (order) {
            case CL.CL_R:
            case CL.CL_A:
            case CL.CL_INTENSITY:
            case CL.CL_LUMINANCE:
            case CL.CL_DEPTH:
                return 1;
            case CL.CL_RG:
            case CL.CL_RA:
            case CL.CL_Rx:
            case CL.CL_DEPTH_STENCIL:
            case CLIntel.CL_YUYV_INTEL:
            case CLIntel.CL_UYVY_INTEL:
            case CLIntel.CL_YVYU_INTEL:
            case CLIntel.CL_VYUY_INTEL:
                return 2;
            case CL.CL_RGB:
            case CL.CL_sRGB:
            case CL.CL_RGx:
                return 3;
            default:
                return isPlanar(order) ? 1 : 4;
        }
    }
}
