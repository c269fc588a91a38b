import static org.jocl.CL.*;

import org.jocl.CLAcme;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.jocl.cl_widget;
import org.jocl.cl_widget_desc;
import org.jocl.cl_widget_properties;

/** Uses the invented declarations of this folder, on a driver whose one object passes for every type. */
final class Widgets {
    private Widgets() {
    }

    public static void main(String[] args) {
        cl_platform_id[] platform = new cl_platform_id[1];
        clGetPlatformIDs(1, platform, null);
        long object = platform[0].getNativePointer();
        cl_widget_properties properties = new cl_widget_properties();
        properties.addProperty(5, 6);
        cl_widget_desc desc = new cl_widget_desc();
        desc.gears = 7;
        desc.span = 1L << 33;
        desc.label = "gr\u00f6\u00dfe";
        cl_widget widget = clCreateWidget(cl_context.of(object), properties, CL_WIDGET_SHINY, desc, 1,
                new cl_device_id[] {cl_device_id.of(object)}, null);
        int[] gears = {0};
        clGetWidgetInfo(widget, CL_WIDGET_GEARS, 4, Pointer.to(gears), null);
        CLAcme.clEnqueueLaunchRocketACME(cl_command_queue.of(object), "Ariane", 1L << 40, 0, null, null);
        System.out.println(stringFor_cl_widget_info(CL_WIDGET_GEARS) + " is " + gears[0] + "; null gives "
                + stringFor_errorCode(clGetWidgetInfo(null, CL_WIDGET_GEARS, 0, null, null)));
    }
}
