def update_cell_state(C_prev, f_t, i_t, c_tilde):
    kept = f_t * C_prev
    written = i_t * c_tilde
    return kept + written
