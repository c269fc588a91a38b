// A JNI library such as projects built on JOCL ship. Each build has its own OFFSET.
int answer(void);

int Java_io_gojocl_tests_host_AddOn_answer(void) {
    return answer() + OFFSET;
}
