// What JOCL 2.0.6 offers and today's Khronos headers do not declare.
#include <CL/cl.h>

/* Error codes */
#define CL_JOCL_INTERNAL_ERROR -16384
#define CL_INVALID_GL_CONTEXT_APPLE -1000

/* cl_device_address_info - bitfield */
#define CL_DEVICE_ADDRESS_32_BITS (1 << 0)
#define CL_DEVICE_ADDRESS_64_BITS (1 << 1)

/* cl_context_properties */
#define CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE 0x10000000

/* cl_gl_platform_info */
#define CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE 0x10000002
#define CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE 0x10000003

extern cl_int clGetGLContextInfoAPPLE(cl_context context, void *platform_gl_ctx, cl_uint param_name,
                                      size_t param_value_size, void *param_value, size_t *param_value_size_ret);

extern cl_int clSetPrintfCallback(cl_context context,
                                  void (*pfn_notify)(cl_context context, cl_uint printf_data_len,
                                                     char *printf_data_ptr, void *user_data),
                                  void *user_data);
