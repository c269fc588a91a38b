/* Invented declarations, which tests append to cl.h. They follow OpenCL's naming conventions. */
#define CL_VERSION_3_9 1
#ifdef CL_VERSION_3_9
typedef struct _cl_widget *cl_widget;
typedef cl_uint cl_widget_info;
typedef cl_bitfield cl_widget_flags;
typedef cl_properties cl_widget_properties;
typedef struct _cl_widget_desc {
    cl_uint gears;
    size_t span;
    char label[8];
} cl_widget_desc;

/* Error Codes */
#define CL_INVALID_WIDGET -99

/* cl_widget_info */
#define CL_WIDGET_GEARS 0x1F00

/* cl_widget_flags - bitfield */
#define CL_WIDGET_SHINY (1 << 0)

extern CL_API_ENTRY cl_widget CL_API_CALL
clCreateWidget(cl_context context, const cl_widget_properties *properties, cl_widget_flags flags,
               const cl_widget_desc *widget_desc, cl_uint num_devices, const cl_device_id *devices,
               cl_int *errcode_ret);

extern CL_API_ENTRY cl_int CL_API_CALL
clGetWidgetInfo(cl_widget widget, cl_widget_info param_name, size_t param_value_size, void *param_value,
                size_t *param_value_size_ret);

extern CL_API_ENTRY cl_int CL_API_CALL
clSetWidgetDestructorCallback(cl_widget widget, void (CL_CALLBACK *pfn_notify)(cl_widget widget, void *user_data),
                              void *user_data);
#endif
