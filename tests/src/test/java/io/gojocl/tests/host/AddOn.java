package io.gojocl.tests.host;

import java.util.concurrent.Callable;
import org.jocl.LibUtils;

/** Loads a JNI library and its dependency the way JOCLBlast does. */
public final class AddOn implements Callable<Integer> {
    public static void main(String[] args) {
        System.out.println(new AddOn().call());
    }

    @Override
    public Integer call() {
        LibUtils.loadLibrary(LibUtils.createPlatformLibraryName("addon"), "answer");
        return answer();
    }

    private static native int answer();
}
