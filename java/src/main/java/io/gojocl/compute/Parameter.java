package io.gojocl.compute;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jocl.CL;
import org.jocl.CLException;

/** What one of a kernel's parameters accepts. */
final class Parameter {
    private static final Pattern NUMBER =
            Pattern.compile("(?:u|unsigned )?(char|short|int|long|half|float|double)(2|3|4|8|16)?");
    private static final Parameter UNKNOWN = new Parameter(null, Kind.ANY,
            "a Buffer, LocalMemory, number, primitive array, cl_mem, cl_sampler, cl_command_queue or SVM Pointer");

    /** As in the source, such as "float* a"; null when the driver has no signature. */
    final String declaration;
    final int kinds;
    /** What to pass, in words. */
    final String wanted;
    /** For a vector, its Java element type and its length. */
    private Class<?> element;
    private int lanes;

    private Parameter(String declaration, int kinds, String wanted) {
        this.declaration = declaration;
        this.kinds = kinds;
        this.wanted = wanted;
    }

    static Parameter[] of(Kernel kernel) {
        Parameter[] parameters = new Parameter[kernel.numArgs()];
        for (int i = 0; i < parameters.length; i++) {
            try {
                parameters[i] = i > 0 && parameters[0] == UNKNOWN ? UNKNOWN : read(kernel, i);
            } catch (CLException | UnsupportedOperationException noSignature) {
                parameters[i] = UNKNOWN;
            }
        }
        return parameters;
    }

    private static Parameter read(Kernel kernel, int index) {
        String type = Answers.asText(ask(kernel, index, CL.CL_KERNEL_ARG_TYPE_NAME));
        if (type.isEmpty()) {
            return UNKNOWN;
        }
        String declaration = type + " " + Answers.asText(ask(kernel, index, CL.CL_KERNEL_ARG_NAME));
        int space = Answers.asInt(ask(kernel, index, CL.CL_KERNEL_ARG_ADDRESS_QUALIFIER));
        int access = Answers.asInt(ask(kernel, index, CL.CL_KERNEL_ARG_ACCESS_QUALIFIER));
        if (space == CL.CL_KERNEL_ARG_ADDRESS_LOCAL) {
            return new Parameter("local " + declaration, Kind.LOCAL_MEMORY, "LocalMemory");
        } else if (type.equals("sampler_t")) {
            return new Parameter(declaration, Kind.SAMPLER, "a cl_sampler");
        } else if (type.equals("queue_t")) {
            return new Parameter(declaration, Kind.QUEUE, "a cl_command_queue");
        } else if (access != CL.CL_KERNEL_ARG_ACCESS_NONE && !type.endsWith("*")) {
            // Only images and pipes have an access qualifier, and a typedef cannot hide it.
            return new Parameter(declaration, Kind.RAW_MEMORY, "the cl_mem of an image or a pipe");
        } else if (space != CL.CL_KERNEL_ARG_ADDRESS_PRIVATE) {
            return new Parameter(declaration, Kind.POINTERS, "a Buffer, a cl_mem or an SVM Pointer");
        }
        Matcher number = NUMBER.matcher(type);
        // A typedef's name does not tell a struct from a sampler.
        return number.matches() ? number(declaration, number.group(1), number.group(2))
                : new Parameter(declaration, Kind.VALUES | Kind.SAMPLER, "a number or a primitive array of its size");
    }

    private static Supplier<ByteBuffer> ask(Kernel kernel, int index, int name) {
        return kernel.ask("the signature",
                (size, value, sizeRet) -> CL.clGetKernelArgInfo(kernel.handle, index, name, size, value, sizeRet));
    }

    private static Parameter number(String declaration, String type, String lanes) {
        switch (type) {
            case "char":
                return number(declaration, Kind.BYTE, byte.class, lanes);
            case "int":
                return number(declaration, Kind.INT, int.class, lanes);
            case "long":
                return number(declaration, Kind.LONG, long.class, lanes);
            case "float":
                return number(declaration, Kind.FLOAT, float.class, lanes);
            case "double":
                return number(declaration, Kind.DOUBLE, double.class, lanes);
            default:
                return number(declaration, Kind.SHORT, short.class, lanes);
        }
    }

    private static Parameter number(String declaration, int kind, Class<?> element, String lanes) {
        if (lanes == null) {
            return new Parameter(declaration, kind, "a Java " + element);
        }
        Parameter vector = new Parameter(declaration, Kind.ARRAY, "a Java " + element + "[" + lanes + "]");
        vector.element = element;
        vector.lanes = Integer.parseInt(lanes);
        return vector;
    }

    /** How many elements the driver gets for an array, or 0 if it does not fit. Three take the room of four. */
    int paddedLength(Object array) {
        int length = Array.getLength(array);
        if (element == null) {
            return declaration == null && length == 3 ? 4 : length;
        }
        int padded = lanes == 3 ? 4 : lanes;
        return array.getClass().getComponentType() == element && (length == lanes || length == padded) ? padded : 0;
    }
}
