/* An invented vendor's header. */
#include <CL/cl.h>

#define cl_acme_rockets 1
#define CL_ACME_ROCKETS_EXTENSION_VERSION CL_MAKE_VERSION(1, 0, 0)

/* cl_device_info */
#define CL_DEVICE_ROCKETS_ACME 0x4F00

extern CL_API_ENTRY cl_int CL_API_CALL
clEnqueueLaunchRocketACME(cl_command_queue command_queue, const char *name, cl_ulong fuel,
                          cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);
