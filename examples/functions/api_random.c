/*
Draw random numbers from a NumPy bit generator.

>>> import numpy as np
>>> from api_random import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/random/distributions.h>

/*
Example of bitgen_t

>>> bit_generator = np.random.PCG64(1)
>>> [draw_raw_bits(bit_generator), int(bit_generator.random_raw())] == (
...     np.random.PCG64(1).random_raw(2).tolist()
... )
True
>>> draw_raw_bits(np.random.MT19937(1)) < 2**32
True
>>> type(bit_generator.lock).__name__ == (
...     "RLock" if np.lib.NumpyVersion(np.__version__) >= "2.4.0" else "lock"
... )
True
*/
static int
call_lock_method(PyObject *bit_generator, const char *method_name)
{
    PyObject *lock = PyObject_GetAttrString(bit_generator, "lock");
    if (lock == NULL) {
        return -1;
    }
    PyObject *result = PyObject_CallMethod(lock, method_name, NULL);
    Py_DECREF(lock);
    if (result == NULL) {
        return -1;
    }
    Py_DECREF(result);
    return 0;
}

/* Acquires the lock. The result is valid while the caller keeps bit_generator alive. */
static bitgen_t *
acquire_bitgen(PyObject *bit_generator)
{
    PyObject *capsule = PyObject_GetAttrString(bit_generator, "capsule");
    if (capsule == NULL) {
        return NULL;
    }
    bitgen_t *bitgen = PyCapsule_GetPointer(capsule, "BitGenerator");
    Py_DECREF(capsule);
    if (bitgen == NULL || call_lock_method(bit_generator, "acquire") < 0) {
        return NULL;
    }
    return bitgen;
}

static int
release_bitgen(PyObject *bit_generator)
{
    return call_lock_method(bit_generator, "release");
}

static PyObject *
draw_raw_bits(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator);
    if (bitgen == NULL) {
        return NULL;
    }
    uint64_t bits = bitgen->next_raw(bitgen->state);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return PyLong_FromUnsignedLongLong(bits);
}

/*
Example of random_standard_uniform, next_double, random_standard_uniform_f

>>> rng = np.random.default_rng(1)
>>> expected = rng.random(), rng.random(), rng.random(dtype="f4")
>>> draw_point_in_cube(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_point_in_cube(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double x = random_standard_uniform(bitgen);
    double y = next_double(bitgen);
    float z = random_standard_uniform_f(bitgen);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("ddd", x, y, z);
}

/*
Example of random_standard_uniform_fill, random_standard_uniform_fill_f

>>> rng = np.random.default_rng(1)
>>> doubles, floats = draw_probabilities(np.random.PCG64(1))
>>> np.array_equal(doubles, rng.random(100))
True
>>> np.array_equal(floats, rng.random(100, dtype="f4"))
True
>>> has_24_bits = bool((floats * 2**23 % 1).any())
>>> has_24_bits == (np.lib.NumpyVersion(np.__version__) >= "1.22.0")
True
*/
static PyObject *
draw_probabilities(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    npy_intp count = 100;
    PyObject *result = NULL;
    PyObject *doubles = PyArray_SimpleNew(1, &count, NPY_DOUBLE);
    PyObject *floats = doubles ? PyArray_SimpleNew(1, &count, NPY_FLOAT) : NULL;
    /* See the example of bitgen_t. */
    bitgen_t *bitgen = floats ? acquire_bitgen(bit_generator) : NULL;
    if (bitgen != NULL) {
        Py_BEGIN_ALLOW_THREADS
        random_standard_uniform_fill(bitgen, count,
                                     PyArray_DATA((PyArrayObject *)doubles));
        random_standard_uniform_fill_f(bitgen, count,
                                       PyArray_DATA((PyArrayObject *)floats));
        Py_END_ALLOW_THREADS
        if (release_bitgen(bit_generator) == 0) {
            result = PyTuple_Pack(2, doubles, floats);
        }
    }
    Py_XDECREF(doubles);
    Py_XDECREF(floats);
    return result;
}

/*
Example of random_standard_normal, random_standard_normal_f

>>> rng = np.random.default_rng(1)
>>> expected = rng.standard_normal(), rng.standard_normal(dtype="f4")
>>> draw_noise_pair(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_noise_pair(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double first = random_standard_normal(bitgen);
    float second = random_standard_normal_f(bitgen);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("dd", first, second);
}

/*
Example of random_standard_normal_fill, random_standard_normal_fill_f

>>> rng = np.random.default_rng(1)
>>> doubles, floats = draw_white_noise(np.random.PCG64(1))
>>> np.array_equal(doubles, rng.standard_normal(100))
True
>>> np.array_equal(floats, rng.standard_normal(100, dtype="f4"))
True
*/
static PyObject *
draw_white_noise(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    npy_intp count = 100;
    PyObject *result = NULL;
    PyObject *doubles = PyArray_SimpleNew(1, &count, NPY_DOUBLE);
    PyObject *floats = doubles ? PyArray_SimpleNew(1, &count, NPY_FLOAT) : NULL;
    /* See the example of bitgen_t. */
    bitgen_t *bitgen = floats ? acquire_bitgen(bit_generator) : NULL;
    if (bitgen != NULL) {
        Py_BEGIN_ALLOW_THREADS
        random_standard_normal_fill(bitgen, count,
                                    PyArray_DATA((PyArrayObject *)doubles));
        random_standard_normal_fill_f(bitgen, count,
                                      PyArray_DATA((PyArrayObject *)floats));
        Py_END_ALLOW_THREADS
        if (release_bitgen(bit_generator) == 0) {
            result = PyTuple_Pack(2, doubles, floats);
        }
    }
    Py_XDECREF(doubles);
    Py_XDECREF(floats);
    return result;
}

/*
Example of random_standard_exponential, random_standard_exponential_f

>>> rng = np.random.default_rng(1)
>>> expected = rng.standard_exponential(), rng.standard_exponential(dtype="f4")
>>> draw_delay_pair(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_delay_pair(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double first = random_standard_exponential(bitgen);
    float second = random_standard_exponential_f(bitgen);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("dd", first, second);
}

/*
Example of random_standard_exponential_fill, random_standard_exponential_fill_f

>>> rng = np.random.default_rng(1)
>>> doubles, floats = draw_delays(np.random.PCG64(1))
>>> np.array_equal(doubles, rng.standard_exponential(100))
True
>>> np.array_equal(floats, rng.standard_exponential(100, dtype="f4"))
True
*/
static PyObject *
draw_delays(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    npy_intp count = 100;
    PyObject *result = NULL;
    PyObject *doubles = PyArray_SimpleNew(1, &count, NPY_DOUBLE);
    PyObject *floats = doubles ? PyArray_SimpleNew(1, &count, NPY_FLOAT) : NULL;
    /* See the example of bitgen_t. */
    bitgen_t *bitgen = floats ? acquire_bitgen(bit_generator) : NULL;
    if (bitgen != NULL) {
        Py_BEGIN_ALLOW_THREADS
        random_standard_exponential_fill(bitgen, count,
                                         PyArray_DATA((PyArrayObject *)doubles));
        random_standard_exponential_fill_f(bitgen, count,
                                           PyArray_DATA((PyArrayObject *)floats));
        Py_END_ALLOW_THREADS
        if (release_bitgen(bit_generator) == 0) {
            result = PyTuple_Pack(2, doubles, floats);
        }
    }
    Py_XDECREF(doubles);
    Py_XDECREF(floats);
    return result;
}

/*
Example of random_standard_exponential_inv_fill, random_standard_exponential_inv_fill_f

>>> rng = np.random.default_rng(1)
>>> doubles, floats = draw_delays_by_inversion(np.random.PCG64(1))
>>> np.array_equal(doubles, rng.standard_exponential(100, method="inv"))
True
>>> np.array_equal(floats, rng.standard_exponential(100, dtype="f4", method="inv"))
True
>>> np.allclose(doubles, -np.log1p(-np.random.default_rng(1).random(100)))
True
*/
static PyObject *
draw_delays_by_inversion(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    npy_intp count = 100;
    PyObject *result = NULL;
    PyObject *doubles = PyArray_SimpleNew(1, &count, NPY_DOUBLE);
    PyObject *floats = doubles ? PyArray_SimpleNew(1, &count, NPY_FLOAT) : NULL;
    /* See the example of bitgen_t. */
    bitgen_t *bitgen = floats ? acquire_bitgen(bit_generator) : NULL;
    if (bitgen != NULL) {
        Py_BEGIN_ALLOW_THREADS
        random_standard_exponential_inv_fill(bitgen, count,
                                             PyArray_DATA((PyArrayObject *)doubles));
        random_standard_exponential_inv_fill_f(bitgen, count,
                                               PyArray_DATA((PyArrayObject *)floats));
        Py_END_ALLOW_THREADS
        if (release_bitgen(bit_generator) == 0) {
            result = PyTuple_Pack(2, doubles, floats);
        }
    }
    Py_XDECREF(doubles);
    Py_XDECREF(floats);
    return result;
}

/*
Example of random_standard_gamma, random_standard_gamma_f, random_gamma, random_gamma_f

>>> rng = np.random.default_rng(1)
>>> expected = (
...     rng.standard_gamma(3),
...     rng.standard_gamma(3, dtype="f4"),
...     rng.gamma(3, 2),
...     2 * rng.standard_gamma(3, dtype="f4"),
... )
>>> draw_waiting_times(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_waiting_times(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double first = random_standard_gamma(bitgen, 3.0);
    float second = random_standard_gamma_f(bitgen, 3.0f);
    double third = random_gamma(bitgen, 3.0, 2.0);
    float fourth = random_gamma_f(bitgen, 3.0f, 2.0f);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("dddd", first, second, third, fourth);
}

/*
Example of random_uniform, random_triangular

>>> rng = np.random.default_rng(1)
>>> expected = rng.uniform(10, 15), rng.triangular(1, 2, 6)
>>> draw_task_estimates(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_task_estimates(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double cost = random_uniform(bitgen, 10.0, 5.0);
    double duration = random_triangular(bitgen, 1.0, 2.0, 6.0);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("dd", cost, duration);
}

/*
Example of random_normal, random_lognormal

>>> rng = np.random.default_rng(1)
>>> expected = rng.normal(170, 8), rng.lognormal(10, 0.5)
>>> draw_person(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_person(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double height = random_normal(bitgen, 170.0, 8.0);
    double income = random_lognormal(bitgen, 10.0, 0.5);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("dd", height, income);
}

/*
Example of random_laplace, random_logistic, random_gumbel

>>> rng = np.random.default_rng(1)
>>> expected = rng.laplace(0, 2), rng.logistic(0, 2), rng.gumbel(0, 2)
>>> draw_error_terms(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_error_terms(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double laplace = random_laplace(bitgen, 0.0, 2.0);
    double logistic = random_logistic(bitgen, 0.0, 2.0);
    double gumbel = random_gumbel(bitgen, 0.0, 2.0);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("ddd", laplace, logistic, gumbel);
}

/*
Example of random_exponential, random_weibull, random_wald

>>> rng = np.random.default_rng(1)
>>> expected = rng.exponential(5), 5 * rng.weibull(1.5), rng.wald(5, 2)
>>> np.allclose(draw_lifetimes(np.random.PCG64(1)), expected, rtol=1e-9, atol=0)
True
*/
static PyObject *
draw_lifetimes(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double exponential = random_exponential(bitgen, 5.0);
    double weibull = 5.0 * random_weibull(bitgen, 1.5);
    double wald = random_wald(bitgen, 5.0, 2.0);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("ddd", exponential, weibull, wald);
}

/*
Example of random_rayleigh, random_vonmises

>>> rng = np.random.default_rng(1)
>>> expected = rng.rayleigh(6), rng.vonmises(0.5, 4)
>>> draw_wind(np.random.PCG64(1)) == expected
True
>>> speed = 6 * (2 * np.random.default_rng(1).standard_exponential()) ** 0.5
>>> is_new_algorithm = bool(np.isclose(draw_wind(np.random.PCG64(1))[0], speed))
>>> is_new_algorithm == (np.lib.NumpyVersion(np.__version__) >= "1.21.0")
True
*/
static PyObject *
draw_wind(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double speed = random_rayleigh(bitgen, 6.0);
    double direction = random_vonmises(bitgen, 0.5, 4.0);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("dd", speed, direction);
}

/*
Example of random_pareto, random_power, random_beta

>>> rng = np.random.default_rng(1)
>>> expected = 1000 * (1 + rng.pareto(3)), rng.power(5), rng.beta(2, 3)
>>> draw_insurance_claim(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_insurance_claim(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double loss = 1000.0 * (1.0 + random_pareto(bitgen, 3.0));
    double coverage = random_power(bitgen, 5.0);
    double liability = random_beta(bitgen, 2.0, 3.0);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("ddd", loss, coverage, liability);
}

/*
Example of random_chisquare, random_noncentral_chisquare, random_f, random_noncentral_f

>>> rng = np.random.default_rng(1)
>>> expected = (
...     rng.chisquare(4),
...     rng.noncentral_chisquare(4, 1.5),
...     rng.f(4, 20),
...     rng.noncentral_f(4, 20, 1.5),
... )
>>> draw_test_statistics(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_test_statistics(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double chi_square = random_chisquare(bitgen, 4.0);
    double shifted_chi_square = random_noncentral_chisquare(bitgen, 4.0, 1.5);
    double ratio = random_f(bitgen, 4.0, 20.0);
    double shifted_ratio = random_noncentral_f(bitgen, 4.0, 20.0, 1.5);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("dddd", chi_square, shifted_chi_square, ratio, shifted_ratio);
}

/*
Example of random_standard_t, random_standard_cauchy

>>> rng = np.random.default_rng(1)
>>> expected = rng.standard_t(3), rng.standard_cauchy()
>>> draw_outliers(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_outliers(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    double student = random_standard_t(bitgen, 3.0);
    double cauchy = random_standard_cauchy(bitgen);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("dd", student, cauchy);
}

/*
Example of random_loggam

>>> import math
>>> math.isclose(compute_log_factorial(20), math.lgamma(21))
True
>>> compute_log_factorial(-1)
Traceback (most recent call last):
ValueError: n must be >= 0, got -1
*/
static PyObject *
compute_log_factorial(PyObject *Py_UNUSED(module), PyObject *args)
{
    int n;
    if (!PyArg_ParseTuple(args, "i", &n)) {
        return NULL;
    }
    if (n < 0) {
        return PyErr_Format(PyExc_ValueError, "n must be >= 0, got %d", n);
    }
    return PyFloat_FromDouble(random_loggam(n + 1.0));
}

/*
Example of random_binomial, binomial_t

>>> rng = np.random.default_rng(1)
>>> count_successes(np.random.PCG64(1), 100, 0.25) == rng.binomial(100, 0.25)
True
>>> count_successes(np.random.PCG64(1), 100, float("nan"))
Traceback (most recent call last):
ValueError: n must be >= 0 and p must be in [0, 1]
*/
static PyObject *
count_successes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *bit_generator;
    long long n;
    double p;
    if (!PyArg_ParseTuple(args, "OLd", &bit_generator, &n, &p)) {
        return NULL;
    }
    if (n < 0 || !(p >= 0.0 && p <= 1.0)) { /* The negation also rejects NaN. */
        PyErr_SetString(PyExc_ValueError, "n must be >= 0 and p must be in [0, 1]");
        return NULL;
    }
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    binomial_t cache = {0};
    int64_t count = random_binomial(bitgen, p, n, &cache);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return PyLong_FromLongLong(count);
}

/*
Example of random_binomial_btpe, random_binomial_inversion

>>> rng = np.random.default_rng(1)
>>> expected = rng.binomial(1000, 0.25), rng.binomial(20, 0.25)
>>> count_defects(np.random.PCG64(1)) == expected
True
*/
static PyObject *
count_defects(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    binomial_t btpe_cache = {0}, inversion_cache = {0};
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    long long large_batch = random_binomial_btpe(bitgen, 1000, 0.25, &btpe_cache);
    long long small_batch =
        random_binomial_inversion(bitgen, 20, 0.25, &inversion_cache);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("LL", large_batch, small_batch);
}

/*
Example of random_poisson, random_negative_binomial, random_geometric

>>> rng = np.random.default_rng(1)
>>> expected = rng.poisson(40), rng.negative_binomial(10, 0.5), rng.geometric(0.1)
>>> simulate_requests(np.random.PCG64(1)) == expected
True
*/
static PyObject *
simulate_requests(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    long long arrivals = random_poisson(bitgen, 40.0);
    long long failures = random_negative_binomial(bitgen, 10.0, 0.5);
    long long attempts = random_geometric(bitgen, 0.1);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("LLL", arrivals, failures, attempts);
}

/*
Example of random_logseries, random_zipf, random_hypergeometric

>>> rng = np.random.default_rng(1)
>>> expected = rng.logseries(0.9), rng.zipf(2), rng.hypergeometric(50, 150, 40)
>>> simulate_survey(np.random.PCG64(1)) == expected
True
*/
static PyObject *
simulate_survey(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    long long abundance = random_logseries(bitgen, 0.9);
    long long rank = random_zipf(bitgen, 2.0);
    long long recaptured = random_hypergeometric(bitgen, 50, 150, 40);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("LLL", abundance, rank, recaptured);
}

/*
Example of random_multinomial

>>> rng = np.random.default_rng(1)
>>> count_votes(np.random.PCG64(1)) == rng.multinomial(100, [0.5, 0.3, 0.2]).tolist()
True
*/
static PyObject *
count_votes(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    double probabilities[3] = {0.5, 0.3, 0.2};
    int64_t counts[3] = {0}; /* The function may not write every count. */
    binomial_t cache = {0};
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    random_multinomial(bitgen, 100, counts, probabilities, 3, &cache);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("[LLL]", (long long)counts[0], (long long)counts[1],
                         (long long)counts[2]);
}

/*
Example of random_multivariate_hypergeometric_count

>>> rng = np.random.default_rng(1)
>>> expected = rng.multivariate_hypergeometric([16, 8, 4], 6, method="count")
>>> draw_marbles_by_count(np.random.PCG64(1)) == expected.tolist()
True
*/
static PyObject *
draw_marbles_by_count(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    int64_t colors[3] = {16, 8, 4};
    int64_t counts[3] = {0};                          /* The function requires zeros. */
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    int status =
        random_multivariate_hypergeometric_count(bitgen, 28, 3, colors, 6, 1, counts);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    if (status < 0) {
        return PyErr_NoMemory();
    }
    return Py_BuildValue("[LLL]", (long long)counts[0], (long long)counts[1],
                         (long long)counts[2]);
}

/*
Example of random_multivariate_hypergeometric_marginals

>>> rng = np.random.default_rng(1)
>>> expected = rng.multivariate_hypergeometric([16, 8, 4], 6)
>>> draw_marbles_by_marginals(np.random.PCG64(1)) == expected.tolist()
True
*/
static PyObject *
draw_marbles_by_marginals(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    int64_t colors[3] = {16, 8, 4};
    int64_t counts[3] = {0};                          /* The function requires zeros. */
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    random_multivariate_hypergeometric_marginals(bitgen, 28, 3, colors, 6, 1, counts);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("[LLL]", (long long)counts[0], (long long)counts[1],
                         (long long)counts[2]);
}

/*
Example of random_interval

>>> rng = np.random.default_rng(1)
>>> expected = list("abcdefgh")
>>> rng.shuffle(expected)
>>> shuffle_letters(np.random.PCG64(1)) == "".join(expected)
True
*/
static PyObject *
shuffle_letters(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    char letters[] = "abcdefgh";
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    for (size_t i = strlen(letters) - 1; i > 0; i--) {
        uint64_t j = random_interval(bitgen, i);
        char letter = letters[j];
        letters[j] = letters[i];
        letters[i] = letter;
    }
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return PyUnicode_FromString(letters);
}

/*
Example of random_bounded_uint64, random_buffered_bounded_uint32

>>> rng = np.random.default_rng(1)
>>> expected = (
...     rng.integers(-500, 501),
...     np.random.RandomState(rng.bit_generator).randint(1, 7, dtype="u4"),
... )
>>> draw_offset_and_die(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_offset_and_die(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    long long offset =
        (int64_t)random_bounded_uint64(bitgen, (uint64_t)-500, 1000, 0, false);
    long long die = random_buffered_bounded_uint32(bitgen, 1, 5, 7, true, NULL, NULL);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("LL", offset, die);
}

/*
Example of random_buffered_bounded_uint16, random_buffered_bounded_uint8,
random_buffered_bounded_bool

>>> rng = np.random.default_rng(1)
>>> cards, dice, coin = draw_game_round(np.random.PCG64(1))
>>> cards == rng.integers(52, size=2, dtype="u2").tolist()
True
>>> dice == rng.integers(1, 7, size=2, dtype="u1").tolist()
True
>>> coin == int(rng.integers(2, dtype=bool))
True
*/
static PyObject *
draw_game_round(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    int cards[2], dice[2];
    /* Each function has its own buffer, which starts empty. */
    int card_count = 0, die_count = 0, coin_count = 0;
    uint32_t card_buffer = 0, die_buffer = 0, coin_buffer = 0;
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    for (int i = 0; i < 2; i++) {
        cards[i] = random_buffered_bounded_uint16(bitgen, 0, 51, 0, false, &card_count,
                                                  &card_buffer);
    }
    for (int i = 0; i < 2; i++) {
        dice[i] = random_buffered_bounded_uint8(bitgen, 1, 5, 0, false, &die_count,
                                                &die_buffer);
    }
    npy_bool coin =
        random_buffered_bounded_bool(bitgen, 0, 1, 0, false, &coin_count, &coin_buffer);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("[ii][ii]i", cards[0], cards[1], dice[0], dice[1], coin);
}

/*
Example of random_bounded_uint64_fill, random_bounded_uint32_fill

>>> rng = np.random.default_rng(1)
>>> keys, codes = draw_identifiers(np.random.PCG64(1))
>>> np.array_equal(keys, rng.integers(2**64, size=100, dtype="u8"))
True
>>> np.array_equal(codes, rng.integers(1000, 10000, size=100, dtype="u4"))
True
*/
static PyObject *
draw_identifiers(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    npy_intp count = 100;
    PyObject *result = NULL;
    PyObject *keys = PyArray_SimpleNew(1, &count, NPY_UINT64);
    PyObject *codes = keys ? PyArray_SimpleNew(1, &count, NPY_UINT32) : NULL;
    /* See the example of bitgen_t. */
    bitgen_t *bitgen = codes ? acquire_bitgen(bit_generator) : NULL;
    if (bitgen != NULL) {
        Py_BEGIN_ALLOW_THREADS
        random_bounded_uint64_fill(bitgen, 0, UINT64_MAX, count, false,
                                   PyArray_DATA((PyArrayObject *)keys));
        random_bounded_uint32_fill(bitgen, 1000, 8999, count, false,
                                   PyArray_DATA((PyArrayObject *)codes));
        Py_END_ALLOW_THREADS
        if (release_bitgen(bit_generator) == 0) {
            result = PyTuple_Pack(2, keys, codes);
        }
    }
    Py_XDECREF(keys);
    Py_XDECREF(codes);
    return result;
}

/*
Example of random_bounded_uint16_fill, random_bounded_uint8_fill, random_bounded_bool_fill

>>> rng = np.random.default_rng(1)
>>> cards, dice, coins = draw_game_rounds(np.random.PCG64(1))
>>> np.array_equal(cards, rng.integers(52, size=100, dtype="u2"))
True
>>> np.array_equal(dice, rng.integers(1, 7, size=100, dtype="u1"))
True
>>> np.array_equal(coins, rng.integers(2, size=100, dtype=bool))
True
*/
static PyObject *
draw_game_rounds(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    npy_intp count = 100;
    PyObject *result = NULL;
    PyObject *cards = PyArray_SimpleNew(1, &count, NPY_UINT16);
    PyObject *dice = cards ? PyArray_SimpleNew(1, &count, NPY_UINT8) : NULL;
    PyObject *coins = dice ? PyArray_SimpleNew(1, &count, NPY_BOOL) : NULL;
    /* See the example of bitgen_t. */
    bitgen_t *bitgen = coins ? acquire_bitgen(bit_generator) : NULL;
    if (bitgen != NULL) {
        Py_BEGIN_ALLOW_THREADS
        random_bounded_uint16_fill(bitgen, 0, 51, count, false,
                                   PyArray_DATA((PyArrayObject *)cards));
        random_bounded_uint8_fill(bitgen, 1, 5, count, false,
                                  PyArray_DATA((PyArrayObject *)dice));
        random_bounded_bool_fill(bitgen, 0, 1, count, false,
                                 PyArray_DATA((PyArrayObject *)coins));
        Py_END_ALLOW_THREADS
        if (release_bitgen(bit_generator) == 0) {
            result = PyTuple_Pack(3, cards, dice, coins);
        }
    }
    Py_XDECREF(cards);
    Py_XDECREF(dice);
    Py_XDECREF(coins);
    return result;
}

/*
Example of random_positive_int64, random_positive_int32, random_positive_int, random_uint

>>> rng = np.random.default_rng(1)
>>> expected = (
...     rng.integers(2**63),
...     rng.integers(2**31),
...     rng.integers(np.iinfo("l").max, endpoint=True),
...     rng.integers(np.iinfo("L").max, endpoint=True, dtype="u8"),
... )
>>> draw_seeds(np.random.PCG64(1)) == expected
True
*/
static PyObject *
draw_seeds(PyObject *Py_UNUSED(module), PyObject *bit_generator)
{
    bitgen_t *bitgen = acquire_bitgen(bit_generator); /* See the example of bitgen_t. */
    if (bitgen == NULL) {
        return NULL;
    }
    long long seed64 = random_positive_int64(bitgen);
    long long seed32 = random_positive_int32(bitgen);
    long long long_seed = random_positive_int(bitgen);
    unsigned long long unsigned_seed = random_uint(bitgen);
    if (release_bitgen(bit_generator) < 0) {
        return NULL;
    }
    return Py_BuildValue("LLLK", seed64, seed32, long_seed, unsigned_seed);
}

static PyMethodDef methods[] = {
    {"draw_raw_bits", draw_raw_bits, METH_O, NULL},
    {"draw_point_in_cube", draw_point_in_cube, METH_O, NULL},
    {"draw_probabilities", draw_probabilities, METH_O, NULL},
    {"draw_noise_pair", draw_noise_pair, METH_O, NULL},
    {"draw_white_noise", draw_white_noise, METH_O, NULL},
    {"draw_delay_pair", draw_delay_pair, METH_O, NULL},
    {"draw_delays", draw_delays, METH_O, NULL},
    {"draw_delays_by_inversion", draw_delays_by_inversion, METH_O, NULL},
    {"draw_waiting_times", draw_waiting_times, METH_O, NULL},
    {"draw_task_estimates", draw_task_estimates, METH_O, NULL},
    {"draw_person", draw_person, METH_O, NULL},
    {"draw_error_terms", draw_error_terms, METH_O, NULL},
    {"draw_lifetimes", draw_lifetimes, METH_O, NULL},
    {"draw_wind", draw_wind, METH_O, NULL},
    {"draw_insurance_claim", draw_insurance_claim, METH_O, NULL},
    {"draw_test_statistics", draw_test_statistics, METH_O, NULL},
    {"draw_outliers", draw_outliers, METH_O, NULL},
    {"compute_log_factorial", compute_log_factorial, METH_VARARGS, NULL},
    {"count_successes", count_successes, METH_VARARGS, NULL},
    {"count_defects", count_defects, METH_O, NULL},
    {"simulate_requests", simulate_requests, METH_O, NULL},
    {"simulate_survey", simulate_survey, METH_O, NULL},
    {"count_votes", count_votes, METH_O, NULL},
    {"draw_marbles_by_count", draw_marbles_by_count, METH_O, NULL},
    {"draw_marbles_by_marginals", draw_marbles_by_marginals, METH_O, NULL},
    {"shuffle_letters", shuffle_letters, METH_O, NULL},
    {"draw_offset_and_die", draw_offset_and_die, METH_O, NULL},
    {"draw_game_round", draw_game_round, METH_O, NULL},
    {"draw_identifiers", draw_identifiers, METH_O, NULL},
    {"draw_game_rounds", draw_game_rounds, METH_O, NULL},
    {"draw_seeds", draw_seeds, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_random",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_random(void)
{
    import_array();
    return PyModule_Create(&definition);
}
