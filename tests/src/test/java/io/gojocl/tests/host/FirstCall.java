package io.gojocl.tests.host;

import org.jocl.CL;

/** Makes one OpenCL call, says so, and stops. */
public final class FirstCall {
    private FirstCall() {
    }

    public static void main(String[] args) {
        int[] platforms = new int[1];
        CL.clGetPlatformIDs(0, null, platforms);
        System.out.println(platforms[0]);
    }
}
