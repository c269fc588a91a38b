package io.gojocl.tests.host;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** A small application server. Its arguments are the number of rounds, deployments per round, and their jars. */
public final class Container {
    private static final List<WeakReference<ClassLoader>> UNDEPLOYED = new ArrayList<>();

    private Container() {
    }

    public static void main(String[] args) throws Exception {
        URL[] classPath = new URL[args.length - 2];
        for (int i = 0; i < classPath.length; i++) {
            classPath[i] = Paths.get(args[i + 2]).toUri().toURL();
        }
        // Like a server's, these threads outlive the deployments.
        ExecutorService workers = Executors.newFixedThreadPool(Integer.parseInt(args[1]));
        try {
            for (int round = 0; round < Integer.parseInt(args[0]); round++) {
                deployTogether(Integer.parseInt(args[1]), classPath, workers);
                System.gc();
            }
            System.out.println(UNDEPLOYED.size() + " deployments, class loaders left: " + survivors());
            if (System.getProperty("os.name").equals("Linux")) {
                System.out.println("Go runtimes: " + LoadNative.goLibraries().size());
            }
        } finally {
            workers.shutdown();
        }
    }

    private static void deployTogether(int count, URL[] classPath, ExecutorService workers) throws Exception {
        List<URLClassLoader> loaders = new ArrayList<>();
        List<Callable<Object>> applications = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getSystemClassLoader().getParent());
            loaders.add(loader);
            Callable<?> application = (Callable<?>) loader.loadClass("io.gojocl.tests.host.Deployment")
                    .getConstructor().newInstance();
            applications.add(() -> callInContext(application, loader));
        }
        // The second pass shows that loading one application has not broken another.
        for (int pass = 0; pass < (count > 1 ? 2 : 1); pass++) {
            for (Future<Object> result : workers.invokeAll(applications)) {
                result.get();
            }
        }
        undeploy(loaders);
    }

    private static Object callInContext(Callable<?> application, ClassLoader loader) throws Exception {
        Thread.currentThread().setContextClassLoader(loader);
        try {
            return application.call();
        } finally {
            Thread.currentThread().setContextClassLoader(null);
        }
    }

    private static void undeploy(List<URLClassLoader> loaders) throws IOException {
        for (URLClassLoader loader : loaders) {
            loader.close();
            UNDEPLOYED.add(new WeakReference<>(loader));
        }
    }

    private static int survivors() throws InterruptedException {
        for (int attempt = 0; attempt < 100 && !UNDEPLOYED.isEmpty(); attempt++) {
            System.gc();
            Thread.sleep(100);
            UNDEPLOYED.removeIf(loader -> loader.get() == null);
        }
        return UNDEPLOYED.size();
    }
}
