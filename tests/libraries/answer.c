// A library that addon.c depends on. Each build has its own ANSWER.
int answer(void) {
    return ANSWER;
}
