"""Ordinary code doesn't notice the sandbox."""

import pytest

from tests.confinement.running import attempt, result

WITH_NO_FILES = {
    "linalg": """
        import numpy as np
        a = np.arange(9.0).reshape(3, 3) + 9 * np.eye(3)
        big = np.ones((300, 300))
        parts = np.linalg.svd(a)[1], np.linalg.eigh(a)[0], np.linalg.lstsq(a, a[0], rcond=None)[0]
        return [*parts, np.linalg.inv(a), (big @ big).sum()]
    """,
    "random": """
        import random, numpy as np
        assert len(os.urandom(8)) == 8
        return np.random.default_rng().normal(size=3), np.random.rand(2), random.random()
    """,
    "every part of NumPy": """
        import numpy as np, numpy.lib.recfunctions, numpy.matlib
        from numpy.lib.stride_tricks import sliding_window_view
        from numpy.typing import NDArray
        x = np.arange(6.0)
        np.testing.assert_allclose(np.fft.ifft(np.fft.fft(x)).real, x, atol=1e-9)
        return repr([
            np.unique(x), np.median(x), np.percentile(x, 30), np.einsum('i,i', x, x, optimize=True),
            np.polynomial.Polynomial(x), np.ma.masked_less(x, 2), np.char.upper(['a']), x.dtype,
            np.matrix(x), np.pad(x, 1), np.histogram(x), np.finfo(float), np.vectorize(abs)(x),
            np.loadtxt(['1 2']), np.emath.sqrt(-1), np.datetime64('2020-01-01'), x.std(),
        ])
    """,
    "the standard library": """
        import base64, collections, dataclasses, datetime, decimal, fractions, hashlib, heapq
        import json, logging, pickle, re, secrets, statistics, string, typing, unicodedata, uuid
        logging.getLogger().warning('hello')
        return repr([
            datetime.datetime.strptime('2020-01-02', '%Y-%m-%d'), statistics.stdev([1, 2, 4]),
            hashlib.sha256(b'').hexdigest(), decimal.Decimal(2).sqrt(), 'é'.encode('utf-16'),
            pickle.loads(pickle.dumps(collections.Counter('aab'))), uuid.uuid4().version,
            unicodedata.name('é'), os.cpu_count() > 0,
        ])
    """,
    "threads": """
        from concurrent.futures import ThreadPoolExecutor
        with ThreadPoolExecutor(8) as pool:
            return list(pool.map(lambda n: time.sleep(0.001) or n * n, range(20)))
    """,
    "pools of processes": """
        import multiprocessing, concurrent.futures
        squares = []
        for _ in range(20):  # never closed, as is usual
            squares += multiprocessing.Pool(os.cpu_count()).starmap(pow, [(2, 2), (3, 2)])
        with concurrent.futures.ProcessPoolExecutor(max_workers=100) as pool:
            assert squares == list(pool.map(pow, [2, 3], [2, 2])) * 20 == [4, 9] * 20
        return squares
    """,
    "its own signals": """
        heard = []
        signal.signal(signal.SIGALRM, lambda *_: heard.append(1))
        signal.alarm(0)
        signal.raise_signal(signal.SIGALRM)
        return heard
    """,
    "its own source": "import inspect; return inspect.getsource(attempt)",
}
WITH_FILES = {
    "asyncio": "import asyncio; return asyncio.run(asyncio.sleep(0.001, 'done'))",
    "its own file": "return open(__file__).read()",
    "temporary files": """
        import pathlib, shutil, tempfile, numpy as np
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as file:
            file.write(b'hello')
            pathlib.Path(folder, 'empty').touch()
            np.savez_compressed(f'{folder}/a.npz', x=np.arange(3))
            shutil.copytree(folder, 'copied')
            shutil.copy('copied/a.npz', 'b.npz')
            os.replace('b.npz', 'c.npz')
        np.save('d.npy', np.load('c.npz')['x'])
        return np.load('d.npy', mmap_mode='r').tolist()
    """,
    "scipy": """
        from scipy import linalg, special
        return special.softmax([1, 2]), linalg.expm([[0, 1], [1, 0]]), linalg.solve([[2]], [1])
    """,
    "matplotlib": """
        import matplotlib.pyplot as plt
        plt.plot([1, 2], label='loss')
        plt.savefig('plot.png', dpi=20)
        plt.show()
        return open('plot.png', 'rb').read(4)
    """,
}


@pytest.mark.parametrize("use", WITH_NO_FILES)
def test_it_gives_the_same_result_confined(sandbox, unconfined, use):
    assert result(sandbox, WITH_NO_FILES[use]) == result(unconfined, WITH_NO_FILES[use])


@pytest.mark.usefixtures("needs_landlock")
@pytest.mark.parametrize("use", WITH_FILES)
def test_with_landlock_so_does_code_that_opens_files(sandbox, unconfined, use):
    if use in ("scipy", "matplotlib"):
        pytest.importorskip(use)
    expected = b"\x89PNG" if use == "matplotlib" else result(unconfined, WITH_FILES[use])
    assert result(sandbox, WITH_FILES[use]) == expected


def test_an_error_of_its_own_is_not_put_down_to_the_sandbox(sandbox):
    assert not attempt(sandbox, "raise PermissionError('no')").raised.refused
