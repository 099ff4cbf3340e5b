def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
    mu = x @ W_mu + b_mu
    log_var = x @ W_logvar + b_logvar
    return {"mu": mu, "log_var": log_var}
